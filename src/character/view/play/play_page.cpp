#include "character/view/play/play_page.h"

#include "character/model/play/influences.h"
#include "character/view/play/action_group.h"
#include "character/view/play/health_card.h"
#include "character/view/play/number_strips.h"
#include "character/view/play/play_desk.h"
#include "character/view/play/rest_panel.h"
#include "character/view/play/status_strip.h"
#include "character/view/play/supplies_card.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/strings.h"
#include "common/view/theme.h"

#include <QLabel>

#include <cmath>

namespace gamenight::character {

PlayPage::PlayPage(CharacterDocument &document, QWidget *parent)
    : SheetPart(document, parent)
    , m_desk(new PlayDesk(document, this))
    , m_health(new HealthCard(*m_desk))
    , m_figures(new FigureStrip(*m_desk))
    , m_supplies(new SuppliesCard(*m_desk))
    , m_purse(new PurseCard(*m_desk))
    , m_why(plainTextLabel())
    , m_checks(new CheckStrip(*m_desk))
    , m_status(new StatusStrip(*m_desk))
    , m_rest(new RestPanel(*m_desk))
    , m_skills(new SkillGrid(*m_desk))
{
    setObjectName(u"playPage"_s);
    m_why->setObjectName(u"why"_s);
    m_why->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_why->setWordWrap(true);
    auto *left = new QVBoxLayout;
    for (QWidget *part : std::initializer_list<QWidget *>{m_health, m_figures, m_supplies, m_purse, m_why}) {
        left->addWidget(part);
    }
    left->addStretch();
    auto *right = new QVBoxLayout;
    right->addWidget(m_checks);
    right->addWidget(m_status);
    right->addWidget(m_rest);
    for (const ActionTime time : {ActionTime::Action, ActionTime::OnHit, ActionTime::BonusAction, ActionTime::Reaction,
                                  ActionTime::Free, ActionTime::None}) {
        m_groups.append(new ActionGroup(*m_desk, time));
        right->addWidget(m_groups.constLast());
    }
    right->addWidget(m_skills);
    right->addStretch();
    left->setSpacing(space::small);
    right->setSpacing(space::small);
    auto *columns = new QHBoxLayout(this);
    columns->setContentsMargins({});
    columns->setSpacing(space::medium);
    columns->addLayout(left, 3);
    columns->addLayout(right, 7);
    setFocusProxy(m_health);
    connect(m_supplies, &SuppliesCard::shortRestRequested, m_rest, &RestPanel::begin);
    connect(m_desk, &PlayDesk::recentChanged, this, &PlayPage::refresh);
}

void PlayPage::refresh()
{
    if (std::exchange(m_shownId, document().currentId()) != document().currentId()) {
        m_rest->hide();
    }
    m_desk->forget();
    m_health->refresh();
    m_figures->refresh();
    m_supplies->refresh();
    m_purse->refresh();
    showReasons();
    // Where there is room the skills are all on show. Elsewhere they are in a menu.
    constexpr int fewActions = 22;
    const bool hasRoom = m_desk->actions().size() <= fewActions;
    m_skills->setVisible(hasRoom);
    m_skills->refresh();
    m_checks->refresh(!hasRoom);
    m_status->refresh();
    m_rest->refresh();
    for (ActionGroup *group : std::as_const(m_groups)) {
        group->refresh(hasRoom || m_scale > 1);
    }
}

void PlayPage::resizeEvent(QResizeEvent *event)
{
    // On a large screen everything grows to use the room, in a few steps.
    constexpr QSize usualLines(100, 54);
    const QFont usual = typeFont(Type::Body);
    // By the window, since a scroll bar that comes and goes would change the page's own size.
    const QSize room = window()->size();
    const qreal lines = std::min(1.0 * room.width() / usualLines.width(), 1.0 * room.height() / usualLines.height()) /
                        QFontMetrics(usual).height();
    const qreal factor = std::clamp(std::floor(lines * 8) / 8, 1.0, 1.375);
    if (const qreal before = std::exchange(m_scale, factor); before != factor) {
        // Those that have a role have a font of their own.
        ensurePolished();
        for (QWidget *part : findChildren<QWidget *>()) {
            if (part->testAttribute(Qt::WA_SetFont)) {
                part->setFont(scaledFont(part->font(), factor / before, part->font().weight()));
            }
        }
        setFont(scaledFont(usual, factor));
        refresh();
    }
    SheetPart::resizeEvent(event);
}

void PlayPage::showReasons()
{
    QStringList lines;
    for (const Influence &influence : m_desk->now().influences) {
        lines << (influence.id == influenceId::wildShape ? influence.summary
                                                         : Play::tr("%1: %2.").arg(influence.name, influence.summary));
    }
    m_why->setText(lines.join(u'\n'));
    m_why->setHidden(lines.isEmpty());
}

} // namespace gamenight::character
