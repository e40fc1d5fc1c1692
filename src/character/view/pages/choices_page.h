#pragma once

#include "character/view/pages/sheet_part.h"

namespace gamenight::character {

class SummaryList;

/// Every choice that applies to the character, the open ones first, each a click from being made or changed.
class ChoicesPage : public SheetPart
{
    Q_OBJECT

public:
    ChoicesPage(CharacterDocument &document, QAction *hitPoints, QWidget *parent = nullptr);

signals:
    void choiceRequested(const QString &key);

protected:
    void refresh() override;

private:
    SummaryList *m_list;
    QAction *m_hitPoints;
    /// The key of each row's choice. Empty for a heading and for the row of hit points.
    QStringList m_keys;
};

} // namespace gamenight::character
