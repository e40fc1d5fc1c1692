#pragma once

#include "character/model/beast.h"
#include "character/view/pages/sheet_part.h"

class QMenu;

namespace gamenight {
class FigureTile;
}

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
    void showFigures();

    SummaryList *m_list;
    QMenu *m_choices;
    /// Armour class, hit points, then the six scores, of the current row.
    QList<FigureTile *> m_figures;
    /// Nothing for the heading.
    QList<std::optional<Beast>> m_beasts;
};

} // namespace gamenight::character
