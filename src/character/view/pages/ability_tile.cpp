#include "character/view/pages/ability_tile.h"

#include "character/report/glossary.h"
#include "character/view/widgets/dice_button.h"
#include "character/view/widgets/number_button.h"
#include "character/view/widgets/sum_box.h"
#include "character/view/widgets/swap_button.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/strings.h"
#include "common/view/plain_text.h"
#include "common/view/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QSpinBox>

namespace gamenight::character {

AbilityTile::AbilityTile(CharacterDocument &document, Ability ability, QWidget *parent)
    : SheetPart(document, parent)
    , m_ability(ability)
    , m_swap(new SwapButton)
    , m_dice(new DiceButton(ability))
    , m_score(new NumberButton(document, NumberButton::Shape::Bare))
    , m_modifier(new NumberButton(document, NumberButton::Shape::Bare))
    , m_check(new NumberButton(document, NumberButton::Shape::Row))
    , m_save(new NumberButton(document, NumberButton::Shape::Row))
{
    setFrameShape(StyledPanel);
    setProperty("role", u"card"_s);
    m_swap->setObjectName("swap-"_L1 + abilityId(ability));
    m_swap->setToolTip(tr("Swap %1 with another score").arg(abilityName(ability)));
    m_swap->setAccessibleName(m_swap->toolTip());
    layOut();

    connect(m_dice, &QAbstractButton::clicked, this, &AbilityTile::diceClicked);
    connect(m_swap, &QAbstractButton::clicked, this, &AbilityTile::listSwaps);
}

void AbilityTile::setTumble(qreal progress)
{
    m_dice->setTumble(progress);
}

void AbilityTile::layOut()
{
    auto *title = new QLabel(abilityName(m_ability));
    // A large font gives a little, so that the six tiles still fit in a row.
    constexpr int largeLineHeight = 22;
    title->setFont(scaledFont(font(), fontMetrics().lineSpacing() > largeLineHeight ? 0.82 : 1, QFont::Bold));
    title->setToolTip(plainToolTip(Glossary::purpose(m_ability)));
    title->setForegroundRole(QPalette::Link);
    title->setIndent(space::small - 2);
    title->setMinimumHeight(m_swap->sizeHint().height());
    auto *head = new QHBoxLayout;
    head->setSpacing(0);
    head->addWidget(title, 1);
    head->addWidget(m_swap);
    auto *numbers = new QHBoxLayout;
    numbers->addWidget(m_score);
    numbers->addWidget(m_modifier);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(2, 3, 2, 3);
    column->setSpacing(1);
    column->addLayout(head);
    column->addWidget(m_dice);
    column->addLayout(numbers);
    column->addWidget(m_check);
    column->addWidget(m_save);
}

void AbilityTile::addBase()
{
    m_base = new SumBox;
    m_base->setObjectName("base-"_L1 + abilityId(m_ability));
    m_base->setAccessibleName(tr("%1 before any increase").arg(abilityName(m_ability)));
    m_base->setToolTip(m_base->accessibleName());
    m_base->setAlignment(Qt::AlignCenter);
    leaveUndoToTheWindow(m_base);
    auto *column = qobject_cast<QBoxLayout *>(layout());
    column->insertWidget(column->indexOf(m_dice) + 1, m_base);
    connect(m_base, &QSpinBox::valueChanged, this, [this](int value) {
        document().editScores(
            tr("Change a score"), [&](Scores &scores) { scores.setValue(m_ability, value); }, abilityId(m_ability));
    });
}

void AbilityTile::refresh()
{
    showSource();
    showNumbers();
}

void AbilityTile::showSource()
{
    const Scores &scores = character().scores();
    const std::optional<AbilityRoll> roll = scores.roll(m_ability);
    if (roll) {
        m_dice->setRoll(*roll);
    }
    m_dice->setLarge(!hasGrown());
    m_dice->setVisible(roll.has_value());
    m_swap->setHidden(scores.method() == ScoreMethod::RolledInOrder);

    const bool typed = scores.method() == ScoreMethod::PointBuy || scores.method() == ScoreMethod::Manual;
    if (m_base == nullptr) {
        if (!typed) {
            return;
        }
        addBase();
    }
    m_base->setVisible(typed);
    int lowest = scores.value(m_ability);
    int highest = lowest;
    while (typed && scores.allows(m_ability, lowest - 1)) {
        --lowest;
    }
    while (typed && scores.allows(m_ability, highest + 1)) {
        ++highest;
    }
    const QSignalBlocker blocker(m_base);
    m_base->setRange(lowest, highest);
    showValue(m_base, scores.value(m_ability));
}

void AbilityTile::showNumbers()
{
    const AbilityLine &line = sheet().abilities[m_ability];
    const QString name = abilityName(m_ability);
    const bool grown = hasGrown();
    const QString checkName = tr("%1 check").arg(name);
    m_score->setContent(
        {.label = name, .number = line.score, .scale = grown ? NumberButton::largeScale : NumberButton::hugeScale});

    // Where a check adds more than the modifier, it has a line of its own.
    const bool checkDiffers = line.check.value != line.modifier.value || line.check.overridden;
    m_modifier->setContent({.label = tr("%1 modifier").arg(name),
                            .number = line.modifier,
                            .unit = Wording::Unit::Bonus,
                            .rolls = NumberButton::d20Rolls(line.check),
                            .rollName = checkName,
                            .scale = grown ? NumberButton::largeScale : headingScale});
    m_check->setContent({.label = tr("Check"),
                         .number = line.check,
                         .unit = Wording::Unit::Bonus,
                         .rolls = NumberButton::d20Rolls(line.check),
                         .fullName = checkName});
    m_check->setVisible(checkDiffers);
    //: A saving throw.
    m_save->setContent({.label = tr("Save"),
                        .number = line.save,
                        .unit = Wording::Unit::Bonus,
                        .rolls = NumberButton::d20Rolls(line.save),
                        .fullName = tr("%1 saving throw").arg(name),
                        .training = line.saveProficient ? Training::Proficient : Training::None});
    m_save->setVisible(grown);
}

void AbilityTile::listSwaps()
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Ability other : allAbilities) {
        if (other != m_ability) {
            //: %1 is an ability and %2 its score.
            const QString text = tr("Swap with %1 (%2)").arg(abilityName(other)).arg(character().scores().value(other));
            menu->addAction(text, this,
                            [this, other] {
                                document().editScores(tr("Swap scores"),
                                                      [this, other](Scores &scores) { scores.swap(m_ability, other); });
                            })
                ->setObjectName(abilityId(other));
        }
    }
    menu->popup(m_swap->mapToGlobal(m_swap->rect().bottomLeft()));
}

} // namespace gamenight::character
