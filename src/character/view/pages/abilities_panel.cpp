#include "character/view/pages/abilities_panel.h"

#include "character/report/wording.h"
#include "character/view/dialogs/dice_entry_dialog.h"
#include "character/view/pages/ability_tile.h"
#include "character/view/widgets/flow_layout.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/strings.h"
#include "common/view/announcement.h"
#include "common/view/icons.h"
#include "common/view/motion.h"
#include "common/view/theme.h"
#include "dice/model/luck.h"

#include <numeric>

namespace gamenight::character {

AbilitiesPanel::AbilitiesPanel(CharacterDocument &document, QAction *reroll, QWidget *parent)
    : SheetPart(document, parent)
{
    m_ui.setupUi(this);
    new FlowLayout(m_ui.controls, FlowLayout::Mode::Packed, 8, 6);
    auto *tiles = new FlowLayout(m_ui.tiles, FlowLayout::Mode::Across, 6, 6);
    for (const Ability ability : allAbilities) {
        auto *tile = new AbilityTile(document, ability);
        tiles->addWidget(tile);
        connect(tile, &AbilityTile::diceClicked, this, [this, ability] { enterDice(ability); });
        m_tiles.append(tile);
    }
    // In the order of ScoreMethod.
    m_ui.method->addItems(
        {tr("4d6, arranged freely"), tr("4d6, in order"), tr("Standard array"), tr("Point buy"), tr("Typed scores")});

    m_ui.reroll->setIcon(icon("die"));
    m_announcing.setSingleShot(true);

    connect(m_ui.reroll, &QPushButton::clicked, reroll, &QAction::trigger);
    connect(m_ui.enterDice, &QPushButton::clicked, this, [this] { enterDice(allAbilities.front()); });
    connect(m_ui.method, &QComboBox::activated, this,
            [this](int index) { setMethod(static_cast<ScoreMethod>(index)); });
    connect(&document, &CharacterDocument::scoresRolled, this, &AbilitiesPanel::tumble);
    // Not at once: Orca drops an announcement that comes behind the news of a hundred changed numbers.
    connect(&m_announcing, &QTimer::timeout, this, &AbilitiesPanel::announceScores);
}

void AbilitiesPanel::refresh()
{
    const Scores &scores = character().scores();
    m_ui.method->setCurrentIndex(static_cast<int>(scores.method()));
    m_ui.enterDice->setVisible(scores.hasDice());
    m_ui.luck->setText(remark());
    m_ui.advice->setText(Wording::keyAbilities(character(), document().rules()));
    m_ui.advice->setVisible(!m_ui.advice->text().isEmpty() && !sheet().openChoices().isEmpty());

    const int line = fontMetrics().height();
    setRole(m_ui.reroll, hasGrown() ? "" : "primary");
    m_ui.reroll->setFont(typeFont(hasGrown() ? Type::Body : Type::Heading));
    m_ui.reroll->setMinimumSize(hasGrown() ? QSize(0, 0) : QSize(line * 9, line + 26));
}

QString AbilitiesPanel::remark() const
{
    const Scores &scores = character().scores();
    if (scores.hasDice()) {
        const int total = std::accumulate(scores.values().values.begin(), scores.values().values.end(), 0);
        //: %1 is the sum of the six scores, and %2 a sentence on how lucky that is.
        return tr("Total %1. %2")
            .arg(QString::number(total), dice::describeLuck(dice::abilityScoresLuck(total), QLocale()));
    }
    if (scores.method() == ScoreMethod::PointBuy) {
        return tr("%n point(s) left to spend, out of %1.", nullptr, scores.pointsLeft()).arg(Scores::pointBudget);
    }
    return scores.method() == ScoreMethod::StandardArray ? tr("The arrows swap two scores.") : QString();
}

void AbilitiesPanel::setMethod(ScoreMethod method)
{
    const Scores before = character().scores();
    if (method == before.method()) {
        return;
    }
    document().editScores(tr("Change how scores are made"),
                          [&](Scores &scores) { scores = scores.withMethod(method, document().random()); });
    if (!before.hasDice() && character().scores().hasDice()) {
        tumble();
    }
}

void AbilitiesPanel::enterDice(Ability first)
{
    DiceEntryDialog dialog(character().scores(), first, this);
    if (dialog.exec() == QDialog::Accepted) {
        document().editScores(tr("Enter dice"), [&dialog](Scores &scores) { scores = dialog.scores(); });
    }
}

// Only for show: the scores have changed already, and another click simply starts it again.
void AbilitiesPanel::tumble()
{
    constexpr int milliseconds = 450;
    const auto step = [this](qreal progress) {
        for (AbilityTile *tile : std::as_const(m_tiles)) {
            tile->setTumble(progress);
        }
    };
    animate(this, milliseconds, step, QEasingCurve::Linear);
    m_announcing.start(milliseconds);
}

void AbilitiesPanel::announceScores()
{
    QStringList scores;
    for (const Ability ability : allAbilities) {
        scores += u"%1 %2"_s.arg(abilityName(ability), QString::number(sheet().abilities[ability].score.value));
    }
    announce(this, scores.join(", "_L1));
}

} // namespace gamenight::character
