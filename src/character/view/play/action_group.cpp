#include "character/view/play/action_group.h"

#include "character/view/play/play_button.h"
#include "character/view/play/play_desk.h"
#include "character/view/widgets/flow_layout.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/strings.h"
#include "common/view/theme.h"

#include <QLabel>

namespace gamenight::character {

ActionGroup::ActionGroup(PlayDesk &desk, ActionTime time, QWidget *parent)
    : QWidget(parent)
    , m_desk(desk)
    , m_time(time)
{
    // In the order of ActionTime.
    const QStringList titles = {tr("Takes longer"), tr("Action"),   tr("Bonus action"),
                                tr("Reaction"),     tr("On a hit"), tr("No action")};
    const QString &title = titles.at(static_cast<int>(time));
    setAccessibleName(title);
    auto *tiles = new QWidget;
    m_tiles = new FlowLayout(tiles, FlowLayout::Mode::Grid, space::tiny, space::tiny);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(plainTextLabel(title, u"strong"_s));
    column->addWidget(tiles);
}

void ActionGroup::refresh(bool hasRoom)
{
    m_actions = m_desk.actions();
    m_actions.removeIf([this](const PlayAction &action) { return action.time != m_time || action.needsRest; });
    const auto make = [this] {
        auto *button = new PlayButton(PlayButton::Shape::Action);
        const qsizetype index = m_buttons.size();
        connect(button, &PlayButton::clicked, this,
                [this, button, index] { m_desk.perform(m_actions.at(index), button); });
        connect(button, &PlayButton::moreRequested, this,
                [this, button, index] { m_desk.offerDeeds(m_actions.at(index), button); });
        return button;
    };
    showSome(m_buttons, m_actions.size(), m_tiles, make, [this, hasRoom](PlayButton *button, qsizetype index) {
        const PlayAction &action = m_actions.at(index);
        const bool isSpent = !action.obstacle.isEmpty();
        const bool hasUsualDeed = !isSpent && !action.asks;
        button->setObjectName(action.id);
        const bool isSpell = action.id.contains("spell."_L1);
        const char *picture = isSpell ? "spark" : action.id.startsWith("attack."_L1) ? "sword" : "star";
        button->setContent(
            {.title = action.name,
             .value = action.figures.isEmpty() ? action.summary : action.figures,
             .help =
                 QString(action.obstacle + u'\n' + (action.figures.isEmpty() ? QString() : action.summary)).trimmed(),
             .picture = QLatin1StringView(picture),
             .edge = isSpent ? 0 : action.edge,
             .isSpent = isSpent,
             .isOn = action.isOn,
             .isMarked = action.isAltered && !isSpent,
             .hasMore = action.deeds.size() > (hasUsualDeed ? 1 : 0),
             .isRoomy = hasRoom});
    });
    setHidden(m_actions.isEmpty());
}

} // namespace gamenight::character
