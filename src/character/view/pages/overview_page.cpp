#include "character/view/pages/overview_page.h"

#include "character/report/turn_summary.h"
#include "character/view/pages/abilities_panel.h"
#include "character/view/pages/attack_table.h"
#include "character/view/pages/class_strip.h"
#include "character/view/widgets/number_button.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/strings.h"

#include <QLabel>

namespace gamenight::character {

namespace {

QLabel *factsLabel(const QString &name)
{
    QLabel *label = plainTextLabel();
    label->setObjectName(name);
    label->setTextFormat(Qt::RichText);
    label->setAlignment(Qt::AlignTop);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    label->setFocusPolicy(Qt::StrongFocus);
    return label;
}

void showFacts(QLabel *label, const QList<Fact> &facts)
{
    QStringList lines;
    for (const Fact &fact : facts) {
        lines.append(Wording::line({"<b>"_L1 + fact.label.toHtmlEscaped() + "</b>"_L1, fact.text.toHtmlEscaped()}));
    }
    label->setText(lines.join("<br>"_L1));
}

QFrame *factsCard(const QString &title, QLabel *label)
{
    auto *card = new Card(title);
    card->body()->addWidget(label, 1);
    return card;
}

/// The names under each heading, in the order in which the headings first come.
QList<Fact> namesByHeading(const QList<Fact> &named)
{
    QList<Fact> groups;
    for (const Fact &each : named) {
        if (const auto group = std::ranges::find(groups, each.label, &Fact::label); group != groups.end()) {
            group->text += ", "_L1 + each.text;
        } else {
            groups.append(each);
        }
    }
    return groups;
}

} // namespace

OverviewPage::OverviewPage(CharacterDocument &document, QAction *reroll, QAction *hitPoints, QWidget *parent)
    : SheetPart(document, parent)
    , m_hitPointsAction(hitPoints)
    , m_abilities(new AbilitiesPanel(document, reroll))
    , m_vitals(new NumberGrid(document, NumberButton::Shape::Tile))
    , m_note(plainTextLabel({}, u"muted"_s))
    , m_classes(new ClassStrip(document))
{
    m_note->setObjectName(u"note"_s);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(m_abilities);
    column->addWidget(m_vitals);
    column->addWidget(m_classes);
    column->addWidget(m_note);
    column->addStretch();
}

QWidget *OverviewPage::rerollButton() const
{
    return m_abilities->rerollButton();
}

void OverviewPage::refresh()
{
    const bool grown = hasGrown();
    showVitals();
    m_classes->setHidden(grown);
    QStringList notes = sheet().warnings;
    if (!grown) {
        notes.append(
            tr("Or click Quick build for a whole character. With a name or a class, it is saved in your roster."));
    }
    m_note->setText(notes.join(u'\n'));
    m_note->setHidden(notes.isEmpty());

    if (grown && m_details == nullptr) {
        buildDetails();
    }
    if (grown) {
        showDetails();
    }
    if (m_details != nullptr) {
        m_details->setVisible(grown);
    }
}

void OverviewPage::buildDetails()
{
    m_skills = new NumberGrid(document(), NumberButton::Shape::Row);
    m_senses = new NumberGrid(document(), NumberButton::Shape::Row);
    m_training = factsLabel(u"training"_s);
    m_features = factsLabel(u"featureNames"_s);
    m_turn = factsLabel(u"turn"_s);

    auto *skills = new Card(tr("Skills"));
    skills->body()->addWidget(m_skills);
    auto *training = new Card(tr("Senses and training"));
    QBoxLayout *trainingColumn = training->body();
    trainingColumn->addWidget(m_senses);
    trainingColumn->addWidget(m_training, 1, Qt::AlignTop);

    m_details = new QWidget;
    auto *left = new QVBoxLayout;
    left->addWidget(skills);
    left->addWidget(training);
    left->addWidget(factsCard(tr("Features"), m_features), 1);
    auto *right = new QVBoxLayout;
    right->addWidget(new AttackTable(document()));
    right->addWidget(factsCard(tr("On your turn"), m_turn), 1);
    auto *columns = new QHBoxLayout(m_details);
    columns->setContentsMargins({});
    columns->setSpacing(8);
    columns->addLayout(left, 3);
    columns->addLayout(right, 2);
    auto *column = qobject_cast<QBoxLayout *>(layout());
    column->insertWidget(column->count() - 1, m_details, 1);
}

void OverviewPage::showVitals()
{
    const QString hitDice = sheet().hitDice();
    //: %1 is the hit dice, such as 9d6.
    QList<NumberButton::Content> numbers{
        {.label = sheet().classes.size() != 1 ? tr("Hit points") : tr("Hit points (%1)").arg(hitDice),
         .number = sheet().hitPoints,
         .scale = hasGrown() ? NumberButton::largeScale : NumberButton::hugeScale,
         .icon = u"heart"_s}};
    for (const Wording::Vital &vital : hasGrown() ? Wording::vitals(sheet()) : QList<Wording::Vital>()) {
        numbers.append(
            {.label = vital.label, .number = vital.number, .unit = vital.unit, .scale = NumberButton::largeScale});
        numbers.last().icon = vital.number.key == sheet().armorClass.key ? u"shield"_s : QString();
        if (vital.number.key == sheet().initiative.key) {
            numbers.last().rolls = NumberButton::d20Rolls(vital.number);
        }
    }
    m_vitals->setNumbers(numbers);
    m_vitals->button(0)->addAction(m_hitPointsAction);
}

void OverviewPage::showDetails()
{
    QList<NumberButton::Content> skills;
    for (const SkillLine &skill : sheet().skills) {
        skills.append({.label = skill.name,
                       .number = skill.bonus,
                       .unit = Wording::Unit::Bonus,
                       .rolls = NumberButton::d20Rolls(skill.bonus),
                       .training = skill.training,
                       .aside = abilityShortName(skill.ability)});
    }
    m_skills->setNumbers(skills);

    QList<NumberButton::Content> senses;
    for (const NamedNumber &sense : sheet().sensesAndSpeeds) {
        senses.append({.label = sense.name, .number = sense.number, .unit = Wording::Unit::Distance});
    }
    m_senses->setNumbers(senses);

    showFacts(m_training, Wording::training(sheet()));
    QList<Fact> features;
    for (const FeatureLine &feature : sheet().features) {
        features.append({feature.source, feature.name});
    }
    showFacts(m_features, namesByHeading(features));
    QList<Fact> turn;
    for (const TurnSummary &part : TurnSummary::of(sheet())) {
        for (const Fact &thing : part.things) {
            turn.append({part.title, thing.label});
        }
    }
    showFacts(m_turn, namesByHeading(turn));
}

} // namespace gamenight::character
