#include "character/view/dialogs/hit_points_dialog.h"

#include "character/model/edits.h"
#include "character/report/wording.h"
#include "character/view/character_document.h"
#include "character/view/widgets/sum_box.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/strings.h"
#include "common/view/dialog_heading.h"
#include "common/view/theme.h"

#include <QSpinBox>

namespace gamenight::character {

void HitPointsDialog::ask(CharacterDocument &document, QWidget *parent)
{
    HitPointsDialog dialog(document, parent);
    if (dialog.exec() == QDialog::Accepted) {
        document.edit(tr("Change hit points"), [&](Character &character) { character = dialog.m_character; });
    }
}

HitPointsDialog::HitPointsDialog(CharacterDocument &document, QWidget *parent)
    : QDialog(parent)
    , m_document(document)
    , m_character(document.character())
{
    m_ui.setupUi(this);
    m_ui.hint->setText(tr("Level 1 gives the most that a d%1 can. For each later level, take the fixed value, roll "
                          "here, or type what you rolled at the table.")
                           .arg(document.sheet().hitDie));
    for (int level = 2; level <= m_character.level(); ++level) {
        addLevel(level);
    }
    addHeading(*this, "heart");
    orderTabsByLayout(layout());
    connect(m_ui.roll, &QPushButton::clicked, this, [this] {
        rollHitPoints(m_character, m_document.rules(), m_document.random());
        showRolls();
    });
    connect(m_ui.fix, &QPushButton::clicked, this, [this] {
        fixHitPoints(m_character);
        showRolls();
    });
    showRolls();
}

void HitPointsDialog::addLevel(int level)
{
    constexpr int columns = 3;
    auto *box = new SumBox;
    box->setObjectName(u"roll%1"_s.arg(level));
    const QList<ClassLine> &classes = m_document.sheet().classes;
    const auto taken = std::ranges::find(classes, m_character.levels().at(level - 1), &ClassLine::id);
    const int sides = taken == classes.end() ? 0 : taken->hitDie;
    box->setRange(0, sides);
    //: Hit points that are not rolled.
    box->setSpecialValueText(tr("Fixed"));
    auto *label = new QLabel(tr("Level %1 (d%2)").arg(level).arg(sides));
    label->setBuddy(box);
    const int index = static_cast<int>(m_rolls.size());
    m_ui.grid->addWidget(label, index / columns, index % columns * 2, Qt::AlignRight);
    m_ui.grid->addWidget(box, index / columns, index % columns * 2 + 1);
    m_rolls.insert(level, box);
    connect(box, &QSpinBox::valueChanged, this, [this, level](int roll) {
        m_character.setHitPointRoll(level, roll == 0 ? std::nullopt : std::optional(roll));
        showRolls();
    });
}

void HitPointsDialog::showRolls()
{
    const QMap<int, int> rolls = m_character.hitPointRolls();
    int rolled = 0;
    for (auto box = m_rolls.cbegin(); box != m_rolls.cend(); ++box) {
        const int roll = rolls.value(box.key());
        rolled += roll > 0 ? 1 : 0;
        showValue(box.value(), roll);
    }
    m_ui.roll->setEnabled(rolled < m_rolls.size());
    m_ui.fix->setEnabled(rolled > 0);
    m_ui.total->setText(
        tr("Hit points: %1").arg(Wording::number(deriveSheet(m_character, m_document.rules()).hitPoints)));
}

} // namespace gamenight::character
