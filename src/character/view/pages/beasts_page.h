#pragma once

#include "character/view/pages/sheet_part.h"

class QMenu;

namespace gamenight::character {

class SummaryList;

/// The stat blocks of a familiar and of the forms that Wild Shape can take.
class BeastsPage : public SheetPart
{
    Q_OBJECT

public:
    explicit BeastsPage(CharacterDocument &document, QWidget *parent = nullptr);

    [[nodiscard]] static bool isNeeded(const Sheet &sheet);

signals:
    void choiceRequested(const QString &key);

protected:
    void refresh() override;

private:
    SummaryList *m_list;
    QMenu *m_choices;
};

} // namespace gamenight::character
