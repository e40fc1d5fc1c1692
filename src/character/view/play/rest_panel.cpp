#include "character/view/play/rest_panel.h"

#include "character/model/play/health.h"
#include "character/model/play/play_rolls.h"
#include "character/model/play/rests.h"
#include "character/view/play/play_button.h"
#include "character/view/play/play_desk.h"
#include "character/view/widgets/flow_layout.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/strings.h"
#include "common/view/theme.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace gamenight::character {
namespace {

int allHitDiceLeft(const Situation &now)
{
    int count = 0;
    for (const Resource &resource : now.sheet.resources) {
        count += resource.key.kind() == ResourceKey::Kind::HitDie ? now.left(resource.key) : 0;
    }
    return count;
}

} // namespace

RestPanel::RestPanel(PlayDesk &desk, QWidget *parent)
    : QFrame(parent)
    , m_desk(desk)
    , m_hint(plainTextLabel())
{
    setObjectName(u"restPanel"_s);
    setFrameShape(StyledPanel);
    setRole(this, "well");
    auto *tiles = new QWidget;
    m_tiles = new FlowLayout(tiles, FlowLayout::Mode::Across, space::tiny, space::tiny);
    auto *done = new QPushButton(tr("Finish the rest"));
    done->setObjectName(u"finishRest"_s);
    done->setAutoDefault(true);
    makePrimary(done);
    auto *cancel = new QPushButton(tr("Not now"));
    cancel->setObjectName(u"cancelRest"_s);
    cancel->setAutoDefault(true);
    auto *head = new QHBoxLayout;
    head->addWidget(m_hint, 1);
    head->addWidget(cancel);
    head->addWidget(done);
    auto *column = new QVBoxLayout(this);
    column->addLayout(head);
    column->addWidget(tiles);
    connect(done, &QPushButton::clicked, this, &RestPanel::finish);
    connect(cancel, &QPushButton::clicked, this, &QWidget::hide);
    hide();
}

void RestPanel::begin()
{
    if (isHidden()) {
        m_hitDiceAtStart = allHitDiceLeft(m_desk.now());
    }
    gatherOffers();
    if ((m_dice.isEmpty() && m_features.isEmpty()) || !restObstacle(m_desk.now(), Rest::Short).isEmpty()) {
        finish();
        return;
    }
    show();
    refresh();
    m_buttons.first()->setFocus();
}

void RestPanel::refresh()
{
    if (isHidden()) {
        return;
    }
    gatherOffers();
    const Situation &now = m_desk.now();
    m_hint->setText(m_dice.isEmpty() ? tr("Short rest.") : tr("Short rest. Spend hit dice to heal, one at a time."));
    const auto make = [this] {
        auto *button = new PlayButton(PlayButton::Shape::Action);
        connect(button, &PlayButton::clicked, this, [this, index = m_buttons.size()] { take(index); });
        connect(button, &PlayButton::moreRequested, this, [this, index = m_buttons.size()] { offerFaces(index); });
        return button;
    };
    showSome(m_buttons, m_dice.size() + m_features.size(), m_tiles, make, [&](PlayButton *button, qsizetype index) {
        if (index >= m_dice.size()) {
            const PlayAction &action = m_features.at(index - m_dice.size());
            button->setObjectName("rest."_L1 + action.id);
            button->setContent(
                {.title = action.name, .value = action.figures, .help = action.summary, .picture = u"star"_s});
            return;
        }
        const int sides = m_dice.at(index);
        button->setObjectName(u"rest.d%1"_s.arg(sides));
        button->setContent({.title = tr("Spend a hit die"),
                            .value = u"1d%1%2, "_s.arg(sides).arg(signedText(hitDieBonus(now))) +
                                     Play::tr("%n left", nullptr, now.left(ResourceKey::hitDie(sides))),
                            .help = tr("The arrow takes a die that you rolled yourself."),
                            .hasMore = true});
    });
}

void RestPanel::gatherOffers()
{
    const Situation &now = m_desk.now();
    m_dice.clear();
    for (const Resource &resource : now.sheet.resources) {
        if (resource.key.kind() == ResourceKey::Kind::HitDie && now.left(resource.key) > 0 &&
            now.hitPoints() < now.sheet.hitPoints.value) {
            m_dice << resource.key.number();
        }
    }
    m_features = m_desk.actions();
    m_features.removeIf([](const PlayAction &action) { return !action.needsRest || action.deeds.isEmpty(); });
}

void RestPanel::take(qsizetype index)
{
    if (index >= m_dice.size()) {
        m_desk.perform(m_features.at(index - m_dice.size()), m_buttons.at(index));
        return;
    }
    const int sides = m_dice.at(index);
    const Situation &now = m_desk.now();
    m_desk.roll(diceRequest(now, tr("Hit die"), u"1d%1%2"_s.arg(sides).arg(signedText(hitDieBonus(now)))),
                tr("Hit die"), [sides](const Situation &before, const dice::Roll &roll) {
                    return hitDieSpent(before, sides, static_cast<int>(roll.dice.front().face));
                });
}

void RestPanel::offerFaces(qsizetype index)
{
    const int sides = m_dice.value(index);
    QMenu *menu = menuUnder(this);
    for (int face = 1; face <= sides; ++face) {
        menu->addAction(tr("I rolled %1").arg(face), this, [this, sides, face] {
            m_desk.play(tr("Hit die"), [&](const Situation &now) { return hitDieSpent(now, sides, face); });
        });
    }
    popUpUnder(menu, m_buttons.at(index));
}

void RestPanel::finish()
{
    hide();
    const Situation &now = m_desk.now();
    const FeatureLine *song = now.feature("song-of-rest"_L1);
    if (song == nullptr || allHitDiceLeft(now) >= m_hitDiceAtStart || !restObstacle(now, Rest::Short).isEmpty()) {
        m_desk.play(tr("Short rest"), shortRested);
        return;
    }
    m_desk.roll(diceRequest(now, song->name, song->dice), tr("Short rest"),
                [](const Situation &before, const dice::Roll &roll) {
                    return followed(before, healed(before, static_cast<int>(roll.total.front())), shortRested);
                });
}

} // namespace gamenight::character
