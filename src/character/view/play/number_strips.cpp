#include "character/view/play/number_strips.h"

#include "character/model/measures.h"
#include "character/model/play/play_rolls.h"
#include "character/view/play/play_button.h"
#include "character/view/play/play_desk.h"
#include "character/view/widgets/flow_layout.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/strings.h"
#include "common/view/plain_text.h"
#include "common/view/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace gamenight::character {
namespace {

void addRolls(QMenu *menu, PlayDesk &desk, const QString &name, const SituationalRolls &rolls,
              const QString &indent = {})
{
    for (const std::pair<QString, Number> &roll : rolls) {
        menu->addAction(indent + plainLabel(roll.first) + u'\t' + signedText(roll.second.value), &desk,
                        [&desk, name, bonus = roll.second] { desk.roll(d20Request(desk.now(), name, bonus)); });
    }
}

void offerRolls(PlayDesk &desk, const QString &name, const SituationalRolls &rolls, QWidget *anchor)
{
    QMenu *menu = menuUnder(anchor);
    addRolls(menu, desk, name, rolls);
    popUpUnder(menu, anchor);
}

} // namespace

FigureStrip::FigureStrip(PlayDesk &desk, QWidget *parent)
    : QWidget(parent)
    , m_desk(desk)
    , m_armor(new PlayButton(PlayButton::Shape::Figure))
    , m_initiative(new PlayButton(PlayButton::Shape::Figure))
    , m_speed(new PlayButton(PlayButton::Shape::Figure))
    , m_perception(new PlayButton(PlayButton::Shape::Figure))
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(space::tiny);
    for (PlayButton *tile : {m_armor, m_initiative, m_speed, m_perception}) {
        row->addWidget(tile, 1);
    }
    connect(m_initiative, &PlayButton::clicked, this,
            [this] { m_desk.roll(d20Request(m_desk.now(), tr("Initiative"), m_desk.now().sheet.initiative)); });
}

void FigureStrip::refresh()
{
    const Sheet &sheet = m_desk.now().sheet;
    const auto fill = [this](PlayButton *tile, PlayButton::Content content, const Number &number,
                             const QString &fullName) {
        content.fullName = fullName;
        content.isPassive = tile != m_initiative;
        tile->setObjectName("play."_L1 + number.key.spelling());
        tile->setContent(content);
    };
    const auto plain = [](const QString &title, const Number &number) {
        return PlayButton::ofNumber(title, number, QString::number(number.value));
    };
    //: Armour class.
    fill(m_armor, plain(tr("AC"), sheet.armorClass), sheet.armorClass, tr("Armour class"));
    fill(m_initiative, PlayButton::ofNumber(tr("Initiative"), sheet.initiative, signedText(sheet.initiative.value)),
         sheet.initiative, {});
    PlayButton::Content speed =
        PlayButton::ofNumber(tr("Speed"), sheet.speed, distanceText(sheet.speed.value, locale()));
    for (const NamedNumber &other : sheet.sensesAndSpeeds) {
        speed.help += u'\n' + other.name + u' ' + distanceText(other.number.value, locale());
    }
    fill(m_speed, speed, sheet.speed, {});
    fill(m_perception, plain(tr("Perception"), sheet.passivePerception), sheet.passivePerception,
         tr("Passive Perception"));
}

CheckStrip::CheckStrip(PlayDesk &desk, QWidget *parent)
    : QWidget(parent)
    , m_desk(desk)
    , m_skills(new QPushButton(tr("Skills")))
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(space::tiny);
    for (const bool isSave : {false, true}) {
        const int row = isSave ? 1 : 0;
        auto *title = new QLabel(isSave ? tr("Saves") : tr("Checks"));
        makeMuted(title);
        grid->addWidget(title, row, 0);
        for (int column = 1; const Ability ability : allAbilities) {
            auto *button = new PlayButton(PlayButton::Shape::Line);
            (isSave ? m_saves : m_checks)[ability] = button;
            grid->setColumnStretch(column, 1);
            grid->addWidget(button, row, column++);
            connect(button, &PlayButton::clicked, this, [this, ability, isSave] {
                const AbilityLine &line = m_desk.now().sheet.abilities[ability];
                const QString name = (isSave ? tr("%1 save") : tr("%1 check")).arg(abilityName(ability));
                m_desk.roll(d20Request(m_desk.now(), name, isSave ? line.save : line.check));
            });
            connect(button, &PlayButton::moreRequested, this, [this, ability, button] {
                offerRolls(m_desk, tr("%1 save").arg(abilityName(ability)), situationalSaves(m_desk.now(), ability),
                           button);
            });
        }
    }
    m_skills->setObjectName(u"playSkills"_s);
    m_skills->setAutoDefault(true);
    m_skills->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    // In large text there is no room for it beside the six abilities.
    if (constexpr int largeLine = 20; fontMetrics().lineSpacing() > largeLine) {
        grid->addWidget(m_skills, 2, 1, 1, grid->columnCount() - 1);
    } else {
        grid->addWidget(m_skills, 0, grid->columnCount(), 2, 1);
    }
    connect(m_skills, &QPushButton::clicked, this, [this] { showSkills(m_skills); });
}

void CheckStrip::refresh(bool offersSkills)
{
    m_skills->setVisible(offersSkills);
    for (const Ability ability : allAbilities) {
        const auto fill = [ability](PlayButton *button, const Number &number, const QString &name, bool hasMore) {
            PlayButton::Content content =
                PlayButton::ofNumber(abilityShortName(ability), number, signedText(number.value));
            content.fullName = name.arg(abilityName(ability));
            content.hasMore = hasMore;
            button->setObjectName("play."_L1 + number.key.spelling());
            button->setContent(content);
        };
        const AbilityLine &line = m_desk.now().sheet.abilities[ability];
        fill(m_checks[ability], line.check, tr("%1 check"), false);
        fill(m_saves[ability], line.save, tr("%1 save"), !situationalSaves(m_desk.now(), ability).isEmpty());
    }
}

void CheckStrip::showSkills(QWidget *anchor)
{
    QMenu *menu = menuUnder(anchor);
    for (const SkillLine &skill : m_desk.now().sheet.skills) {
        QAction *action = menu->addAction(skill.name + u'\t' + signedText(skill.bonus.value), this, [this, skill] {
            m_desk.roll(d20Request(m_desk.now(), skill.name, skill.bonus));
        });
        action->setObjectName(skill.id);
        action->setFont(typeFont(skill.training >= Training::Proficient ? Type::Strong : Type::Body));
        addRolls(menu, m_desk, skill.name, situationalChecks(m_desk.now(), skill), QString(2, QChar(0x2003)));
    }
    popUpUnder(menu, anchor);
}

SkillGrid::SkillGrid(PlayDesk &desk, QWidget *parent)
    : QWidget(parent)
    , m_desk(desk)
{
    auto *tiles = new QWidget;
    m_tiles = new FlowLayout(tiles, FlowLayout::Mode::Down, space::tiny, space::tiny);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(plainTextLabel(tr("Skills"), u"strong"_s));
    column->addWidget(tiles);
}

void SkillGrid::refresh()
{
    const QList<SkillLine> &skills = m_desk.now().sheet.skills;
    const auto make = [this] {
        auto *button = new PlayButton(PlayButton::Shape::Line);
        connect(button, &PlayButton::clicked, this, [this, index = m_buttons.size()] {
            const SkillLine &skill = m_desk.now().sheet.skills.at(index);
            m_desk.roll(d20Request(m_desk.now(), skill.name, skill.bonus));
        });
        connect(button, &PlayButton::moreRequested, this, [this, button, index = m_buttons.size()] {
            const SkillLine &skill = m_desk.now().sheet.skills.at(index);
            offerRolls(m_desk, skill.name, situationalChecks(m_desk.now(), skill), button);
        });
        return button;
    };
    showSome(m_buttons, skills.size(), m_tiles, make, [this, &skills](PlayButton *button, qsizetype index) {
        const SkillLine &skill = skills.at(index);
        PlayButton::Content content = PlayButton::ofNumber(skill.name, skill.bonus, signedText(skill.bonus.value));
        content.isRoomy = true;
        content.hasMore = !situationalChecks(m_desk.now(), skill).isEmpty();
        content.isTrained = skill.training >= Training::Proficient;
        button->setObjectName("play."_L1 + skill.bonus.key.spelling());
        button->setContent(content);
    });
}

} // namespace gamenight::character
