#include "character/view/pages/attack_table.h"

#include "character/model/play/situation.h"
#include "character/model/rolls.h"
#include "character/report/glossary.h"
#include "character/view/character_document.h"
#include "character/view/widgets/number_button.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/strings.h"
#include "common/view/plain_text.h"
#include "common/view/theme.h"

#include <QGridLayout>
#include <QLabel>

namespace gamenight::character {

namespace {

enum AttackColumn { AttackName, AttackBonus, AttackDamage, AttackColumnCount };

QLabel *attackHeading(const QString &text)
{
    auto *label = new QLabel(text);
    makeMuted(label);
    label->setAlignment(Qt::AlignCenter);
    return label;
}

/// With what is switched on in play, such as a rage.
AttackLine attackInPlay(const CharacterDocument &document, const AttackLine &built)
{
    if (document.character().play() == PlayState()) {
        return built;
    }
    const Situation now(document.character(), document.sheet(), document.rules());
    const auto found = std::ranges::find(now.sheet.attacks, built.id, &AttackLine::id);
    return found == now.sheet.attacks.end() ? built : *found;
}

} // namespace

AttackTable::AttackTable(CharacterDocument &document, QWidget *parent)
    : SheetPart(document, parent)
    , m_count(new NumberButton(document, NumberButton::Shape::Strip))
    , m_grid(new QGridLayout)
{
    m_grid->setHorizontalSpacing(10);
    m_grid->setVerticalSpacing(0);
    m_grid->setColumnMinimumWidth(AttackName, fontMetrics().height() * 7);
    m_grid->setColumnStretch(AttackName, 1);
    m_grid->addWidget(plainTextLabel(tr("Attacks"), u"heading"_s), 0, AttackName);
    m_grid->addWidget(attackHeading(tr("To hit")), 0, AttackBonus);
    m_grid->addWidget(attackHeading(tr("Damage")), 0, AttackDamage);
    m_grid->setRowMinimumHeight(0, fontMetrics().height() * 3 / 2);
    QBoxLayout *column = layOutAsCard(this);
    column->addLayout(m_grid);
    column->addWidget(m_count);
    column->addStretch();
}

void AttackTable::refresh()
{
    m_count->setContent({.label = tr("Attacks per action"), .number = sheet().attacksPerAction});
    const QList<AttackLine> &attacks = sheet().attacks;
    while (m_rows.size() < attacks.size()) {
        addRow();
    }
    for (qsizetype index = 0; index < m_rows.size(); ++index) {
        const Row &row = m_rows.at(index);
        if (index < attacks.size()) {
            showAttack(row, attacks.at(index));
        } else {
            std::ranges::for_each(QWidgetList{row.name, row.notes, row.bonus, row.damage}, &QWidget::hide);
        }
    }
}

void AttackTable::addRow()
{
    const Row row{plainTextLabel(), plainTextLabel({}, u"caption"_s),
                  new NumberButton(document(), NumberButton::Shape::Bare),
                  new NumberButton(document(), NumberButton::Shape::Bare)};
    QFont bold;
    bold.setBold(true);
    row.name->setFont(bold);
    row.notes->setContentsMargins(0, 0, 0, 2);
    const int line = m_grid->rowCount();
    m_grid->addWidget(row.name, line, AttackName);
    m_grid->addWidget(row.bonus, line, AttackBonus);
    m_grid->addWidget(row.damage, line, AttackDamage);
    m_grid->addWidget(row.notes, line + 1, AttackName, 1, AttackColumnCount);
    m_rows.append(row);
}

void AttackTable::showAttack(const Row &row, const AttackLine &attack)
{
    const AttackLine played = attackInPlay(document(), attack);
    row.name->show();
    row.bonus->show();
    row.name->setText(attack.name);
    row.notes->setText(Wording::joined({attack.damageType, attack.notes}));
    row.notes->setToolTip(plainToolTip(Glossary::explain(attack.notes)));
    row.notes->setHidden(row.notes->text().isEmpty());
    row.bonus->setContent(
        {.label = attack.save ? tr("%1, save DC").arg(attack.name) : tr("%1, to hit").arg(attack.name),
         .number = attack.bonus,
         .rolls = attack.save ? QList<NumberButton::Roll>() : NumberButton::d20Rolls(attack.bonus),
         .text = Wording::toHit(played)});
    QList<NumberButton::Roll> rolls{{tr("Roll"), damageRoll(played)}};
    if (const QString critical = criticalDamageRoll(played); !critical.isEmpty()) {
        rolls.append({tr("Roll a critical hit"), critical});
    }
    QString damage = Wording::damageDice(played);
    for (const ExtraDamage &extra : played.extraDamage) {
        damage += u'+' + extra.dice;
    }
    row.damage->setContent(
        {.label = tr("%1, damage").arg(attack.name), .number = attack.damageBonus, .rolls = rolls, .text = damage});
    row.damage->setHidden(attack.damage().isEmpty());
}

} // namespace gamenight::character
