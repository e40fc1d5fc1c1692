#include "character/model/engine/advisor.h"

#include "character/model/engine/resolver.h"
#include "character/model/engine/spell_slots.h"
#include "common/model/random.h"
#include "common/model/strings.h"

#include <algorithm>
#include <limits>

namespace gamenight::character {

namespace {

constexpr int unranked = std::numeric_limits<int>::max();

/// Keeps the options that pass, unless none does.
template <typename Test>
void narrow(QList<const ChoiceOption *> &options, const Test &test)
{
    if (std::ranges::any_of(options, test)) {
        options.removeIf([&test](const ChoiceOption *option) { return !test(option); });
    }
}

const Advice &adviceFor(const Entry &entry, const Character &character)
{
    const Scores &scores = character.scores();
    const Advice *best = &entry.mechanics->advice;
    for (const Advice &other : entry.mechanics->otherAdvice) {
        if (scores.isPlaced() && scores.value(other.abilities.value(0)) > scores.value(best->abilities.value(0))) {
            best = &other;
        }
    }
    return *best;
}

/// Those whose advice counts, the weightiest first: the class with the most levels.
QList<const Entry *> advisingEntries(const Character &character, const Rules &rules)
{
    QList<ClassLevels> classes = character.classes();
    std::ranges::stable_sort(classes, std::greater(), &ClassLevels::level);
    QList<const Entry *> entries;
    for (const ClassLevels &taken : std::as_const(classes)) {
        entries.append(rules.find(EntryKind::Class, taken.id));
    }
    entries << rules.find(EntryKind::Species, character.speciesId())
            << rules.find(EntryKind::Background, character.backgroundId())
            << rules.inGroup(EntryKind::Option, u"everyone"_s);
    entries.removeAll(nullptr);
    return entries;
}

/// What each of several classes lives by, then what else they need to be mixed. None for a single class.
QList<Ability> abilitiesToMix(const Character &character, const Rules &rules)
{
    QList<Ability> lived;
    QList<Ability> needed;
    for (const Entry *entry : advisingEntries(character, rules)) {
        if (entry->kind == EntryKind::Class && character.classes().size() > 1) {
            lived += adviceFor(*entry, character).abilities.mid(0, 1);
            const std::optional<Multiclass> &terms = entry->mechanics->multiclass;
            needed += terms && terms->scores.size() == 1 ? terms->scores.first() : QList<Ability>();
        }
    }
    return lived + needed;
}

/// The spell level for each place of a choice, had the character taken the best that it could at every level.
QList<int> spellLevelsByPlace(const Build &build, const Question &question, int count)
{
    const Caster &caster = build.casters[build.gained[question.owner].caster];
    FormulaInputs inputs = build.inputs();
    QList<int> levels;
    for (inputs.level = std::min(question.place.level, caster.level); inputs.level <= caster.level; ++inputs.level) {
        while (levels.size() < std::min(question.rule.count.value(inputs), count)) {
            levels.append(question.rule.spells.highest.value_or(highestSlot(caster.progression, inputs.level)));
        }
    }
    return levels;
}

bool isOnlyCoin(const Gear &bundle)
{
    return std::ranges::all_of(bundle.lines, [](const GearLine &line) { return line.coin.has_value(); });
}

bool isTooHeavy(const Gear &bundle, const Build &build)
{
    const int strength = build.score(Ability::Strength).value;
    return std::ranges::any_of(bundle.lines, [&](const GearLine &line) {
        const Entry *item = build.rules.find(EntryKind::Item, line.id);
        return item != nullptr && item->mechanics->strengthNeeded > strength;
    });
}

/// Whether it brings a second staff or set of tools. More of what comes in numbers, such as arrows, is no waste.
bool doublesGear(const Gear &bundle, const Build &build)
{
    return std::ranges::any_of(bundle.lines, [&build](const GearLine &line) {
        return line.quantity == 1 && std::ranges::any_of(build.inventory.items, [&](const Possession &held) {
                   const Entry *item = build.rules.find(EntryKind::Item, held.id);
                   // Of a group of weapons, another can be picked.
                   return item != nullptr &&
                          (line.isGroup ? belongsTo(*item, line.id) && !item->mechanics->weapon : item->id == line.id);
               });
    });
}

QString suitedBundle(const Build &build, const Question &question, QList<const ChoiceOption *> options)
{
    QHash<QString, Gear> bundles;
    for (const Gear &bundle : question.rule.bundles) {
        bundles.insert(bundleId(bundles.size()), bundle);
    }
    // A class's kit is worth having whatever it doubles. A background's is better taken as coin.
    const bool ofClass = build.gained[question.owner].root->kind == EntryKind::Class;
    const auto isKit = [&](const ChoiceOption *option) { return !isOnlyCoin(bundles[option->id]); };
    if (ofClass) {
        narrow(options, isKit);
    }
    narrow(options, [&](const ChoiceOption *option) { return !isTooHeavy(bundles[option->id], build); });
    narrow(options, [&](const ChoiceOption *option) { return !doublesGear(bundles[option->id], build); });
    narrow(options, isKit);
    return options.first()->id;
}

} // namespace

QList<Ability> abilitiesByNeed(const Character &character, const Rules &rules)
{
    QList<Ability> advised = abilitiesToMix(character, rules);
    for (const Entry *entry : advisingEntries(character, rules)) {
        advised += adviceFor(*entry, character).abilities;
    }
    QList<Ability> ordered;
    for (const Ability ability : advised + QList<Ability>(allAbilities.begin(), allAbilities.end())) {
        if (!ordered.contains(ability)) {
            ordered.append(ability);
        }
    }
    return ordered;
}

QStringList avoidedBy(const Build &build)
{
    QStringList ids;
    for (const Gained &each : build.gained) {
        ids += each.entry->mechanics->advice.avoided;
    }
    return ids;
}

Advisor::Advisor(const Character &character, const Rules &rules, Random &random)
    : m_rules(rules)
    , m_random(random)
    , m_abilities(abilitiesByNeed(character, rules))
    , m_earlier(resolve(character, rules).choices)
{
    Scores arranged = character.scores();
    arranged.arrange(m_abilities);
    std::ranges::copy_if(abilitiesToMix(character, rules), std::back_inserter(m_tooLow),
                         [&arranged](Ability ability) { return arranged.value(ability) < scoreToMix; });
    m_earlier.removeIf([](const Choice &choice) { return choice.picks.isEmpty(); });
    for (const Entry *entry : advisingEntries(character, rules)) {
        for (const QString &id : adviceFor(*entry, character).preferred) {
            m_ranks.insert(id, m_ranks.value(id, static_cast<int>(m_ranks.size())));
        }
    }
}

bool Advisor::isAdvised(const QString &id) const
{
    return rank(id) != unranked;
}

QList<const Entry *> Advisor::origins(EntryKind kind)
{
    QList<const Entry *> suited = m_rules.all(kind);
    suited.removeIf([this](const Entry *entry) { return !isAdvised(entry->id); });
    m_random.shuffle(suited);
    std::ranges::stable_sort(suited, std::greater(), [this](const Entry *entry) {
        return std::ranges::count_if(m_tooLow,
                                     [entry](Ability ability) { return entry->card.scores.contains(ability); });
    });
    return suited.isEmpty() ? m_rules.all(kind) : suited;
}

QString Advisor::pick(const Build &build, const Question &question, const Choice &choice)
{
    m_seenKeys.insert(choice.key);
    Candidates options = choice.isOpen() ? candidates(question, choice) : Candidates();
    if (options.isEmpty()) {
        return {};
    }
    const QStringList avoided = avoidedBy(build);
    narrow(options, [&avoided](const ChoiceOption *option) { return !avoided.contains(option->id); });
    switch (choice.kind) {
    case ChoiceKind::Ability:
    case ChoiceKind::CastingAbility:
        return pickAbility(build, question, choice);
    case ChoiceKind::Equipment:
        return suitedBundle(build, question, options);
    case ChoiceKind::Item:
    case ChoiceKind::Mastery:
        return pickItem(build, choice, options);
    case ChoiceKind::Spell:
        return pickSpell(build, question, choice, options);
    case ChoiceKind::Feat:
        // The first group is what the feature is for. The others would trade an ability increase for a fighting style.
        narrow(options, [&](const ChoiceOption *option) {
            return belongsTo(*m_rules.find(EntryKind::Feat, option->id), question.rule.from.value(0));
        });
        [[fallthrough]];
    default:
        narrow(options, [&choice](const ChoiceOption *option) { return !choice.picks.contains(option->id); });
        return favourite(options);
    }
}

Advisor::Candidates Advisor::candidates(const Question &question, const Choice &choice) const
{
    Candidates options;
    for (const ChoiceOption &option : choice.options) {
        if (option.obstacle.isEmpty() && choice.picks.count(option.id) < option.maxPicks) {
            options.append(&option);
        }
    }
    // Bundles of different choices only share their letters, and a spell is both in the book and prepared.
    const bool mayRepeat = choice.kind == ChoiceKind::Equipment || question.rule.spells.status == SpellStatus::InBook;
    for (const Choice &other : m_earlier) {
        if (other.kind == choice.kind && !m_seenKeys.contains(other.key) && !mayRepeat) {
            narrow(options, [&](const ChoiceOption *option) {
                const Entry *feat =
                    choice.kind == ChoiceKind::Feat ? m_rules.find(EntryKind::Feat, option->id) : nullptr;
                return !other.picks.contains(option->id) || (feat != nullptr && feat->mechanics->repeatable);
            });
        }
    }
    return options;
}

int Advisor::rank(const QString &id) const
{
    // Advice names "stealth" for the option "skill.stealth".
    return m_ranks.value(id.mid(id.indexOf(u'.') + 1), unranked);
}

QString Advisor::favourite(const Candidates &options)
{
    const ChoiceOption *best =
        std::ranges::min(options, {}, [this](const ChoiceOption *option) { return rank(option->id); });
    return (rank(best->id) == unranked ? m_random.pick(options) : best)->id;
}

QString Advisor::pickAbility(const Build &build, const Question &question, const Choice &choice) const
{
    const bool isIncrease = choice.kind == ChoiceKind::Ability;
    for (const Ability ability : isIncrease ? m_tooLow : QList<Ability>()) {
        if (QString id = abilityId(ability);
            choice.accepts(id) && build.scoreAt(ability, maxLevel) + choice.picks.count(id) < scoreToMix) {
            return id;
        }
    }
    QString fallback;
    for (const Ability ability : m_abilities) {
        QString id = abilityId(ability);
        if (!choice.accepts(id)) {
            continue;
        }
        const auto picked = static_cast<int>(choice.picks.count(id));
        int score = build.scoreAt(ability, build.characterLevelAt(question.place)) + picked;
        for (const Choice &later : m_earlier) {
            if (later.kind == ChoiceKind::Ability && !m_seenKeys.contains(later.key)) {
                score += static_cast<int>(later.picks.count(id));
            }
        }
        // A point is worth most where it raises a modifier: on an odd score, or with a second point to follow.
        const int room =
            std::min({question.rule.cap - score, choice.option(id)->maxPicks - picked, choice.remaining()});
        if (!isIncrease || room >= 2 - score % 2) {
            return id;
        }
        if (fallback.isEmpty() && room > 0) {
            fallback = id;
        }
    }
    return fallback.isEmpty() ? candidates(question, choice).first()->id : fallback;
}

QString Advisor::pickSpell(const Build &build, const Question &question, const Choice &choice, Candidates options)
{
    // The spells already picked take the lowest places that they fit.
    QList<int> places = spellLevelsByPlace(build, question, choice.count);
    for (const QString &id : choice.picks) {
        const auto place = std::ranges::lower_bound(places, choice.option(id)->spellLevel);
        if (place != places.end()) {
            places.erase(place);
        }
    }
    if (question.rule.spells.status == SpellStatus::InBook) {
        // A spell that is granted anyway would waste a page.
        narrow(options, [&build](const ChoiceOption *option) { return build.knownSpell(option->id) == nullptr; });
    }
    const int wanted = places.value(0, Spell::maxLevel);
    narrow(options, [wanted](const ChoiceOption *option) { return option->spellLevel <= wanted; });
    const int highest = std::ranges::max(options, {}, &ChoiceOption::spellLevel)->spellLevel;
    narrow(options, [highest](const ChoiceOption *option) { return option->spellLevel == highest; });
    return favourite(options);
}

QString Advisor::pickItem(const Build &build, const Choice &choice, Candidates options)
{
    const auto isCarried = [&build](const ChoiceOption *option) {
        return std::ranges::find(build.inventory.items, option->id, &Possession::id) != build.inventory.items.end();
    };
    if (choice.kind == ChoiceKind::Mastery) {
        narrow(options, isCarried);
        return favourite(options);
    }
    narrow(options,
           [&](const ChoiceOption *option) { return !isCarried(option) && !choice.picks.contains(option->id); });
    narrow(options, [&](const ChoiceOption *option) {
        const Entry &item = *m_rules.find(EntryKind::Item, option->id);
        return item.mechanics->weapon ? build.isTrainedFor(item) : build.proficiencies.contains("tool."_L1 + item.id);
    });
    return favourite(options);
}

} // namespace gamenight::character
