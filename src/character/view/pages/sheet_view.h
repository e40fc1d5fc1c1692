#pragma once

#include "character/view/pages/sheet_part.h"

class QStackedLayout;
class QTabBar;

namespace gamenight::character {

class CharacterActions;
class ChoiceBar;
class IdentityCard;
class OverviewPage;

/// The whole sheet: its head, the choices still open, and pages that appear as the character grows.
class SheetView : public SheetPart
{
    Q_OBJECT

public:
    SheetView(CharacterDocument &document, const CharacterActions &actions, QWidget *parent = nullptr);

    void takeFocus();

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent *event) override;

private:
    enum Page { Overview, Choices, Features, Spells, Beasts, Equipment, Notes };

    [[nodiscard]] QWidget *makePage(Page page);
    void showPage(int page);
    void showOpenChoices();
    void askChoice(const QString &key);

    QAction *m_hitPoints;
    IdentityCard *m_identity;
    OverviewPage *m_overview;
    ChoiceBar *m_open;
    QTabBar *m_titles;
    QStackedLayout *m_pages;
    /// Each is built when first shown.
    QMap<int, QWidget *> m_built;
};

} // namespace gamenight::character
