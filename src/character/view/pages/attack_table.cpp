#include "character/view/pages/attack_table.h"

#include "character/model/rolls.h"
#include "character/view/widgets/number_button.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/strings.h"
#include "common/view/theme.h"

#include <QGridLayout>
#include <QLabel>

namespace gamenight::character {

namespace {

int attackColumnWidth(const QWidget &widget)
{
    return widget.fontMetrics().height() * 7 / 2;
}

QLabel *attackHeading(const QString &text)
{
    auto *label = new QLabel(text);
    makeMuted(label);
    label->setAlignment(Qt::AlignCenter);
    label->setMinimumWidth(attackColumnWidth(*label));
    return label;
}

} // namespace

class AttackRow : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::AttackTable)

public:
    explicit AttackRow(CharacterDocument &document)
        : m_name(plainTextLabel())
        , m_notes(plainTextLabel({}, u"muted"_s))
        , m_bonus(new NumberButton(document, NumberButton::Shape::Bare))
        , m_damage(new NumberButton(document, NumberButton::Shape::Bare))
    {
        m_name->setFont(scaledFont(font(), 1, QFont::Bold));
        m_notes->setFont(scaledFont(font(), 0.9));
        m_bonus->setMinimumWidth(attackColumnWidth(*this));
        m_damage->setMinimumWidth(attackColumnWidth(*this));
        auto *grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setSpacing(0);
        grid->addWidget(m_name, 0, 0);
        grid->addWidget(m_bonus, 0, 1);
        grid->addWidget(m_damage, 0, 2);
        grid->addWidget(m_notes, 1, 0, 1, 3);
        grid->setColumnStretch(0, 1);
    }

    void showAttack(const AttackLine &attack)
    {
        m_name->setText(attack.name);
        m_notes->setText(Wording::joined({attack.damageType, attack.notes}));
        m_notes->setHidden(m_notes->text().isEmpty());
        m_bonus->setContent(
            {.label = attack.save ? tr("%1, save DC").arg(attack.name) : tr("%1, to hit").arg(attack.name),
             .number = attack.bonus,
             .rolls = attack.save ? QList<NumberButton::Roll>() : NumberButton::d20Rolls(attack.bonus.value),
             .text = Wording::toHit(attack)});
        QList<NumberButton::Roll> rolls{{tr("Roll"), attack.damage()}};
        if (const QString critical = criticalDamageRoll(attack); !critical.isEmpty()) {
            rolls.append({tr("Roll a critical hit"), critical});
        }
        m_damage->setContent({.label = tr("%1, damage").arg(attack.name),
                              .number = attack.damageBonus,
                              .rolls = rolls,
                              .text = Wording::damageDice(attack)});
        m_damage->setHidden(attack.damage().isEmpty());
    }

private:
    QLabel *m_name;
    QLabel *m_notes;
    NumberButton *m_bonus;
    NumberButton *m_damage;
};

AttackTable::AttackTable(CharacterDocument &document, QWidget *parent)
    : SheetPart(document, parent)
    , m_count(new NumberButton(document, NumberButton::Shape::Row))
    , m_list(new QVBoxLayout)
{
    QBoxLayout *column = makeCard(this, tr("Attacks"), {attackHeading(tr("To hit")), attackHeading(tr("Damage"))});
    m_list->setSpacing(4);
    column->addLayout(m_list);
    column->addWidget(m_count);
    column->addStretch();
}

void AttackTable::refresh()
{
    m_count->setContent({.label = tr("Attacks per action"), .number = sheet().attacksPerAction});
    const QList<AttackLine> &attacks = sheet().attacks;
    showSome(m_rows, attacks.size(), m_list, [this] { return new AttackRow(document()); });
    for (qsizetype index = 0; index < attacks.size(); ++index) {
        m_rows.at(index)->showAttack(attacks.at(index));
    }
}

} // namespace gamenight::character
