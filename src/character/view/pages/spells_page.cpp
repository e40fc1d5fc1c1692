#include "character/view/pages/spells_page.h"

#include "character/model/rolls.h"
#include "character/view/widgets/number_button.h"
#include "character/view/widgets/summary_list.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/strings.h"
#include "common/view/plain_text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QSet>

namespace gamenight::character {

SpellsPage::SpellsPage(CharacterDocument &document, QWidget *parent)
    : SheetPart(document, parent)
    , m_numbers(new NumberGrid(document, NumberButton::Shape::Tile))
    , m_choices(new QMenu(this))
    , m_list(new SummaryList)
    , m_slot(new QComboBox)
    , m_rollAttack(new QPushButton(tr("Roll to hit")))
    , m_rollDice(new QPushButton)
{
    m_list->setObjectName(u"spellList"_s);
    m_list->setAccessibleName(tr("Spells"));
    m_list->setEmptyText(tr("No spells yet. Click Choose spells."));
    m_slot->setObjectName(u"slotLevel"_s);
    m_slot->setAccessibleName(tr("Level of the slot"));
    m_slot->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_rollAttack->setObjectName(u"rollSpellAttack"_s);
    m_rollDice->setObjectName(u"rollSpellDice"_s);
    auto *rolls = new QHBoxLayout;
    auto *choose = new QPushButton(tr("Choose spells"));
    choose->setObjectName(u"chooseSpells"_s);
    choose->setMenu(m_choices);
    rolls->addWidget(choose);
    rolls->addStretch();
    rolls->addWidget(m_slot);
    rolls->addWidget(m_rollAttack);
    rolls->addWidget(m_rollDice);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(m_numbers);
    column->addLayout(withTerms(m_list), 1);
    column->addLayout(rolls);

    connect(m_choices, &QMenu::aboutToShow, this, &SpellsPage::listChoices);
    connect(m_list, &QListWidget::currentRowChanged, this, &SpellsPage::offerSlots);
    connect(m_slot, &QComboBox::activated, this, &SpellsPage::enableRolls);
    connect(m_rollAttack, &QPushButton::clicked, this, &SpellsPage::rollAttack);
    connect(m_rollDice, &QPushButton::clicked, this, &SpellsPage::rollDice);
}

void SpellsPage::refresh()
{
    showNumbers();
    showSpells();
    offerSlots();
}

void SpellsPage::listChoices()
{
    m_choices->clear();
    for (const Choice &choice : sheet().choices) {
        if (choice.kind == ChoiceKind::Spell) {
            const QString text = choice.optional ? tr("Other spells, beyond the rules")
                                                 : Wording::joined({Wording::progress(choice), choice.source});
            m_choices->addAction(plainLabel(text), this, [this, key = choice.key] { emit choiceRequested(key); });
        }
    }
}

void SpellsPage::showNumbers()
{
    QList<NumberButton::Content> numbers;
    for (const Casting &casting : sheet().castings) {
        const QString ability = abilityShortName(casting.ability);
        //: %1 is an ability: "DC (Int)" is the difficulty of saving against spells.
        numbers.append({.label = tr("DC (%1)").arg(ability),
                        .number = casting.saveDc,
                        .fullName = tr("Spell save DC (%1)").arg(casting.source)});
        numbers.append({.label = tr("Attack"),
                        .number = casting.attackBonus,
                        .unit = Wording::Unit::Bonus,
                        .rolls = NumberButton::d20Rolls(casting.attackBonus),
                        .fullName = tr("Spell attack (%1)").arg(casting.source)});
    }
    // The first level without slots is shown too, so that it can be given some.
    bool belowHasSlots = !sheet().castings.isEmpty() && !sheet().pactSlots;
    int level = 0;
    for (const Number &count : sheet().spellSlots) {
        ++level;
        if (std::exchange(belowHasSlots, count.value > 0) || count.value > 0 || count.overridden) {
            //: The number of spell slots of level %1. Keep it short.
            numbers.append({.label = tr("Level %1 slots").arg(level),
                            .number = count,
                            .fullName = tr("Spell slots of level %1").arg(level)});
        }
    }
    if (const std::optional<PactSlots> &pact = sheet().pactSlots) {
        numbers.append({.label = tr("Pact slots (level %1)").arg(pact->level), .number = pact->count});
    }
    for (NumberButton::Content &number : numbers) {
        number.scale = NumberButton::largeScale;
    }
    m_numbers->setNumbers(numbers);
}

void SpellsPage::showSpells()
{
    QList<SummaryList::Row> rows;
    m_spellOfRow.clear();
    int level = -1;
    for (qsizetype index = 0; index < sheet().spells.size(); ++index) {
        const SpellLine &line = sheet().spells.at(index);
        if (line.spell.level != level) {
            level = line.spell.level;
            rows.append({.title = Wording::spellLevel(level), .heading = true});
            m_spellOfRow.append(-1);
        }
        rows.append({.title = line.spell.nameText(),
                     .note = Wording::joined({Wording::spellStatus(line),
                                              line.spell.level == 0 ? line.spell.levelText() : QString(),
                                              Wording::spellMeasures(line.spell)}),
                     .summary = Wording::spellEffect(line.spell),
                     .highlight = Wording::spellRolls(line, sheet())});
        m_spellOfRow.append(index);
    }
    m_list->setRows(rows);
    if (m_list->currentRow() < 0) {
        m_list->setCurrentRow(1);
    }
}

const SpellLine *SpellsPage::current() const
{
    const qsizetype index = m_spellOfRow.value(m_list->currentRow(), -1);
    return index < 0 ? nullptr : &sheet().spells.at(index);
}

void SpellsPage::offerSlots()
{
    m_slot->clear();
    QSet<QString> rolls;
    if (const SpellLine *line = current()) {
        for (const int level : slotLevelsFor(*line, sheet())) {
            m_slot->addItem(tr("Cast at level %1").arg(level), level);
            rolls.insert(spellRoll(*line, sheet(), level));
        }
    }
    m_slot->setVisible(rolls.size() > 1);
    enableRolls();
}

QString SpellsPage::currentDice() const
{
    const SpellLine *line = current();
    return line == nullptr ? QString() : spellRoll(*line, sheet(), m_slot->currentData().toInt());
}

void SpellsPage::enableRolls()
{
    const SpellLine *line = current();
    const QString dice = currentDice();
    m_rollAttack->setEnabled(line != nullptr && !line->spell.attack.isEmpty() &&
                             line->casting < sheet().castings.size());
    m_rollDice->setEnabled(!dice.isEmpty());
    m_rollDice->setText(dice.isEmpty() ? tr("Roll its dice") : tr("Roll %1").arg(dice));
}

void SpellsPage::rollAttack()
{
    if (const SpellLine *line = current()) {
        const Number bonus = sheet().castings.value(line->casting).attackBonus;
        document().requestRoll(tr("%1, to hit").arg(line->spell.nameText()), bonus);
    }
}

void SpellsPage::rollDice()
{
    if (const SpellLine *line = current()) {
        document().requestRoll(line->spell.nameText(), neverNegative(currentDice()));
    }
}

} // namespace gamenight::character
