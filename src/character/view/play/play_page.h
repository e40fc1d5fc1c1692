#pragma once

#include "character/view/pages/sheet_part.h"

class QLabel;

namespace gamenight::character {

class ActionGroup;
class CheckStrip;
class FigureStrip;
class HealthCard;
class PlayDesk;
class PurseCard;
class RestPanel;
class SkillGrid;
class StatusStrip;
class SuppliesCard;

/// Runs an evening: what the character has left on one side, what it can do on the other. Its focus goes to the field
/// for damage.
class PlayPage : public SheetPart
{
    Q_OBJECT

public:
    explicit PlayPage(CharacterDocument &document, QWidget *parent = nullptr);

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void showReasons();

    PlayDesk *m_desk;
    HealthCard *m_health;
    FigureStrip *m_figures;
    SuppliesCard *m_supplies;
    PurseCard *m_purse;
    /// What each condition and switch does to the numbers.
    QLabel *m_why;
    CheckStrip *m_checks;
    StatusStrip *m_status;
    RestPanel *m_rest;
    SkillGrid *m_skills;
    QList<ActionGroup *> m_groups;
    QString m_shownId;
    qreal m_scale = 1;
};

} // namespace gamenight::character
