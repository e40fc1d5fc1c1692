#include "character/view/play/status_strip.h"

#include "character/model/play/influences.h"
#include "character/model/play/turns.h"
#include "character/view/play/play_button.h"
#include "character/view/play/play_desk.h"
#include "character/view/widgets/flow_layout.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/strings.h"
#include "common/view/chip.h"
#include "common/view/icons.h"
#include "common/view/plain_text.h"
#include "common/view/theme.h"

#include <QMenu>

namespace gamenight::character {

StatusStrip::StatusStrip(PlayDesk &desk, QWidget *parent)
    : QWidget(parent)
    , m_desk(desk)
    , m_nextTurn(new Chip(tr("Next turn")))
    , m_inspiration(new Chip(tr("Inspiration")))
{
    m_flow = new FlowLayout(this, FlowLayout::Mode::Packed, space::tiny, space::tiny);
    auto *add = new Chip(tr("Condition"));
    add->setObjectName(u"addCondition"_s);
    add->setAccessibleName(tr("Add a condition"));
    add->setIcon(icon("add"));
    m_inspiration->setObjectName(u"inspiration"_s);
    m_inspiration->setIcon(icon("spark"));
    m_inspiration->setCheckable(true);
    m_inspiration->setToolTip(tr("Light it when you are given inspiration. A tile then spends it."));
    m_nextTurn->setObjectName(u"nextTurn"_s);
    m_nextTurn->setIcon(icon("clock"));
    m_nextTurn->setToolTip(
        tr("Click as your turn starts: it ends what lasts until then, and gives back what works once a turn."));
    connect(m_nextTurn, &Chip::clicked, &desk, &PlayDesk::startTurn);
    m_flow->addWidget(m_nextTurn);
    m_flow->addWidget(add);
    m_flow->addWidget(m_inspiration);
    connect(add, &Chip::clicked, this, [this, add] { showMenu(add); });
    connect(m_inspiration, &Chip::clicked, this, [this](bool held) {
        m_desk.play(tr("Inspiration"), [held](const Situation &now) { return inspired(now, held); });
    });
}

void StatusStrip::refresh()
{
    const Situation &now = m_desk.now();
    m_inspiration->setChecked(now.state.inspiration);
    m_nextTurn->setTone(awaitsNextTurn(now) ? Tone::Accent : Tone::Plain);
    m_shown = now.influences;
    if (const QString spell = now.concentration(); !spell.isEmpty()) {
        m_shown.removeIf([&now](const Influence &influence) {
            return influence.id == now.state.concentration && influenceKind(influence.id) == InfluenceKind::OwnSpell;
        });
        m_shown.prepend({{}, tr("Concentrating: %1").arg(spell), {}});
    }
    // It is the hit points that end this one.
    m_shown.removeIf(
        [&now](const Influence &influence) { return !now.isUp() && influence.id == influenceId::unconscious; });
    const auto make = [this] {
        auto *chip = new Chip;
        chip->setIcon(icon("close"));
        connect(chip, &Chip::clicked, this, [this, index = m_chips.size()] { end(m_shown.value(index)); });
        return chip;
    };
    showSome(m_chips, m_shown.size(), m_flow, make, [this](Chip *chip, qsizetype index) {
        const Influence &influence = m_shown.at(index);
        chip->setObjectName("on."_L1 + (influence.id.isEmpty() ? u"concentration"_s : influence.id));
        chip->setLabel(influence.name);
        chip->setTone(influence.isHarmful ? Tone::Bad : Tone::Accent);
        chip->setAccessibleName(tr("End %1").arg(influence.name));
        chip->setToolTip(plainToolTip(chip->accessibleName()));
    });
}

void StatusStrip::showMenu(QWidget *anchor)
{
    const Situation &now = m_desk.now();
    QMenu *menu = menuUnder(anchor);
    addSwitches(menu, influencesOfKind(InfluenceKind::Condition, now));
    menu->addSeparator();
    menu->addAction(tr("One more level of exhaustion"), this,
                    [this] {
                        m_desk.play(tr("Exhaustion"), [](const Situation &before) {
                            return exhausted(before, before.state.exhaustion + 1);
                        });
                    })
        ->setObjectName(influenceId::exhaustion);
    menu->addSeparator();
    addSwitches(menu->addMenu(tr("A spell on you")),
                influencesOfKind(InfluenceKind::SharedSpell, now) + influencesOfKind(InfluenceKind::OwnSpell, now));
    QMenu *dice = menu->addMenu(tr("A bard’s die for you"));
    for (const int sides : {6, 8, 10, 12}) {
        dice->addAction(u"d%1"_s.arg(sides), this, [this, sides] {
            m_desk.play(tr("Inspiration"), [sides](const Situation &before) { return givenBardicDie(before, sides); });
        });
    }
    popUpUnder(menu, anchor);
}

void StatusStrip::addSwitches(QMenu *menu, const QList<Influence> &influences)
{
    menu->setToolTipsVisible(true);
    for (const Influence &influence : influences) {
        QAction *action = menu->addAction(plainLabel(influence.name), this, [this, influence](bool on) {
            m_desk.play(influence.name, [&](const Situation &now) { return switched(now, influence.id, on); });
        });
        action->setObjectName(influence.id);
        action->setToolTip(influence.summary);
        action->setCheckable(true);
        action->setChecked(m_desk.now().state.influences.contains(influence.id));
    }
}

void StatusStrip::end(const Influence &influence)
{
    m_desk.play(tr("End %1").arg(influence.name), [&influence](const Situation &now) {
        if (influence.id.isEmpty()) {
            Played played{now.state};
            endConcentration(now, played);
            return played;
        }
        return influence.id == influenceId::exhaustion ? exhausted(now, now.state.exhaustion - 1)
                                                       : switched(now, influence.id, false);
    });
}

} // namespace gamenight::character
