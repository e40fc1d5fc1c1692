#include "character/view/dialogs/dice_entry_dialog.h"

#include "character/report/wording.h"
#include "common/model/error.h"
#include "common/model/strings.h"
#include "common/view/dialog_heading.h"
#include "common/view/theme.h"

#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>

namespace gamenight::character {

namespace {

QList<int> typedDice(const QString &text)
{
    QList<int> dice;
    for (const QChar letter : text) {
        if (letter.isDigit()) {
            dice.append(letter.digitValue());
        }
    }
    return dice;
}

} // namespace

DiceEntryDialog::DiceEntryDialog(const Scores &scores, Ability first, QWidget *parent)
    : QDialog(parent)
    , m_scores(scores)
{
    m_ui.setupUi(this);
    addHeading(*this, "die");
    QWidget *previous = nullptr;
    for (const Ability ability : allAbilities) {
        addRow(ability);
        if (previous != nullptr) {
            setTabOrder(previous, m_fields[ability]);
        }
        previous = m_fields[ability];
    }
    m_ui.problem->setMinimumHeight(2 * fontMetrics().height());
    readAll();
    startAt(first);
}

void DiceEntryDialog::startAt(Ability ability)
{
    m_fields[ability]->setFocus();
    m_fields[ability]->selectAll();
}

void DiceEntryDialog::addRow(Ability ability)
{
    QStringList faces;
    for (const int face : m_scores.roll(ability).value_or(AbilityRoll()).dice) {
        faces.append(QString::number(face));
    }
    auto *field = new QLineEdit(faces.join(u' '));
    field->setObjectName(abilityId(ability));
    field->setValidator(new QRegularExpressionValidator(QRegularExpression(u"[0-9 ,;+]{0,20}"_s), field));
    auto *label = new QLabel(abilityName(ability));
    label->setBuddy(field);
    m_fields[ability] = field;
    m_totals[ability] = new QLabel;
    m_totals[ability]->setMinimumWidth(fontMetrics().horizontalAdvance(u"= 000"_s));

    const int row = static_cast<int>(ability);
    m_ui.grid->addWidget(label, row, 0);
    m_ui.grid->addWidget(field, row, 1);
    m_ui.grid->addWidget(m_totals[ability], row, 2);
    connect(field, &QLineEdit::textEdited, this, [this, ability] {
        readAll();
        // All 24 digits can be typed in one go.
        if (ability != allAbilities.back() && read(ability).isEmpty()) {
            startAt(allAbilities.at(static_cast<std::size_t>(ability) + 1));
        }
    });
}

QString DiceEntryDialog::read(Ability ability)
{
    m_totals[ability]->clear();
    const QList<int> dice = typedDice(m_fields[ability]->text());
    if (dice.size() != AbilityRoll::diceCount) {
        return Wording::line({abilityName(ability), tr("four dice are needed.")});
    }
    AbilityRoll roll;
    std::ranges::copy(dice, roll.dice.begin());
    try {
        m_scores.setRoll(ability, roll);
    } catch (const Error &error) {
        return error.message();
    }
    m_totals[ability]->setText(u"= %1"_s.arg(roll.score()));
    return {};
}

void DiceEntryDialog::readAll()
{
    QStringList problems;
    for (const Ability ability : allAbilities) {
        problems.append(read(ability));
    }
    problems.removeAll(QString());
    m_ui.problem->setText(problems.value(0));
    m_ui.buttons->button(QDialogButtonBox::Ok)->setEnabled(problems.isEmpty());
}

} // namespace gamenight::character
