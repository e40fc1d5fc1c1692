#pragma once

#include "character/view/pages/sheet_part.h"

class QLabel;

namespace gamenight::character {

class AbilitiesPanel;
class NumberGrid;

/// The page that the tab opens on: the abilities, and as the character grows all that is rolled at the table.
class OverviewPage : public SheetPart
{
    Q_OBJECT

public:
    OverviewPage(CharacterDocument &document, QAction *reroll, QAction *hitPoints, QWidget *parent = nullptr);

    [[nodiscard]] QWidget *rerollButton() const;

protected:
    void refresh() override;

private:
    void buildDetails();
    void showVitals();
    void showDetails();

    QAction *m_hitPointsAction;
    AbilitiesPanel *m_abilities;
    NumberGrid *m_vitals;
    QLabel *m_note;
    QWidget *m_classes;
    // Built when the sheet first grows.
    QWidget *m_details = nullptr;
    NumberGrid *m_skills = nullptr;
    NumberGrid *m_senses = nullptr;
    QLabel *m_training = nullptr;
    QLabel *m_turn = nullptr;
    QLabel *m_features = nullptr;
};

} // namespace gamenight::character
