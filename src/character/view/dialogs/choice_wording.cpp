#include "character/view/dialogs/choice_wording.h"

#include "character/report/glossary.h"
#include "character/view/character_document.h"
#include "common/model/strings.h"

#include <QCollator>

namespace gamenight::character {

ChoiceWording::ChoiceWording(const CharacterDocument &document, const Choice &choice)
    : m_document(document)
    , m_choice(choice)
{
}

QString ChoiceWording::hint() const
{
    if (m_choice.kind == ChoiceKind::Ability) {
        return tr("Spend %n point(s).", nullptr, m_choice.count) + u' ' +
               Wording::keyAbilities(m_document.character(), m_document.rules());
    }
    if (m_choice.kind == ChoiceKind::CastingAbility) {
        return tr("The ability that makes these spells harder to resist. Your highest is the best.");
    }
    if (m_choice.optional) {
        return m_choice.kind == ChoiceKind::Beast ? tr("Those that you pick are printed with your sheet.")
                                                  : tr("Beyond what the rules give, if your game master allows.");
    }
    const QList<FeatureLine> &features = m_document.sheet().features;
    const auto feature = std::ranges::find(features, m_choice.title, &FeatureLine::name);
    return feature == features.end() ? QString() : feature->summary;
}

SummaryList::Row ChoiceWording::describe(const ChoiceOption &option, int times) const
{
    SummaryList::Row row{
        .title = option.name, .summary = option.summary, .highlight = option.obstacle, .warning = true};
    if (const std::optional<Ability> ability = abilityFromId(option.id);
        ability && m_choice.kind == ChoiceKind::Ability) {
        const int before = m_document.sheet().abilities[*ability].score.value -
                           static_cast<int>(m_document.sheet().choice(m_choice.key)->picks.count(option.id));
        row.title = option.name + u' ' + signedText(times);
        row.summary = Glossary::purpose(*ability);
        //: An ability score before and after an increase.
        row.note = tr("from %1 to %2").arg(before).arg(before + times);
    } else if (ability && m_choice.kind == ChoiceKind::CastingAbility) {
        row.note = signedText(m_document.sheet().abilities[*ability].modifier.value);
    } else if (times > 1) {
        row.title = u"%1 ×%2"_s.arg(option.name, QString::number(times));
    } else if (const Spell *spell = option.spellLevel < 0 ? nullptr : m_document.rules().findSpell(option.id)) {
        row.note = Wording::joined({spell->schoolText(), Wording::spellMeasures(*spell)});
        row.summary = spell->summaryText();
    } else if (const SkillLine *skill = m_document.sheet().skill(option.id.section(u'.', 1))) {
        row.note = abilityName(skill->ability) + u' ' +
                   signedText(m_document.sheet().abilities[skill->ability].modifier.value);
    } else if (m_choice.kind == ChoiceKind::Beast) {
        const QList<Beast> &beasts = openBeasts(m_document.character().edition(), QLocale());
        const Beast &beast = *std::ranges::find(beasts, option.id, &Beast::id);
        row.note = beast.headline();
        row.summary = beast.lines(QLocale()).join(u'\n');
    } else if (isCarried(option)) {
        //: Of a weapon.
        row.note = tr("in your inventory");
    }
    return row;
}

bool ChoiceWording::isCarried(const ChoiceOption &option) const
{
    const QList<Possession> &items = m_document.sheet().inventory.items;
    return m_choice.kind == ChoiceKind::Mastery && std::ranges::find(items, option.id, &Possession::id) != items.end();
}

QList<ChoiceOption> ChoiceWording::sortedOptions() const
{
    QList<ChoiceOption> options = m_choice.options;
    if (m_choice.kind == ChoiceKind::Ability || m_choice.kind == ChoiceKind::CastingAbility ||
        m_choice.kind == ChoiceKind::Equipment) {
        return options;
    }
    const QCollator collator;
    const auto rank = [this](const ChoiceOption &option) {
        return std::tuple(option.spellLevel, !option.obstacle.isEmpty(), !isCarried(option));
    };
    std::ranges::sort(options, [&](const ChoiceOption &one, const ChoiceOption &other) {
        return rank(one) != rank(other) ? rank(one) < rank(other) : collator(one.name, other.name);
    });
    return options;
}

} // namespace gamenight::character
