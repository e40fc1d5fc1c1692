#include "character/model/quick_build.h"

#include "character/model/edits.h"
#include "character/model/engine/advisor.h"
#include "character/model/engine/resolver.h"
#include "character/model/quick_gear.h"
#include "common/model/random.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::character {

namespace {

/// A class that lives by one of the character's best scores, where the player has fixed those; otherwise any.
QString suitedClass(const Character &character, const Rules &rules, Random &random)
{
    QList<const Entry *> classes = rules.all(EntryKind::Class);
    const Scores &scores = character.scores();
    if (scores.isPlaced()) {
        const auto fit = [&scores](const Entry *entry) {
            return scores.value(entry->mechanics->advice.abilities.value(0));
        };
        const int best = fit(std::ranges::max(classes, {}, fit));
        classes.removeIf([&](const Entry *entry) { return fit(entry) < best; });
    }
    return random.pick(classes)->id;
}

void fillClass(Character &character, const Rules &rules, Random &random)
{
    if (rules.find(EntryKind::Class, character.classId()) == nullptr) {
        character.setClass(suitedClass(character, rules, random));
    }
}

qsizetype picksThatCount(const Character &character, const Rules &rules)
{
    qsizetype count = 0;
    for (const Choice &choice : resolve(character, rules).choices) {
        count += choice.picks.size();
    }
    return count;
}

void fillOrigin(Character &character, EntryKind kind, const QString &key, Advisor &advisor, const Rules &rules)
{
    if (rules.find(kind, character.picks(key).value(0)) != nullptr) {
        return;
    }
    // One that gives a skill or a feat which the player has picked elsewhere would take the place of that pick.
    const auto picksKept = [&](const Entry *origin) {
        Character tried = character;
        tried.choose(key, {origin->id});
        return picksThatCount(tried, rules);
    };
    const QList<const Entry *> origins = advisor.origins(kind);
    const bool hasOtherPicks = character.choices().size() > 1;
    character.choose(key, {(hasOtherPicks ? std::ranges::max(origins, {}, picksKept) : origins.first())->id});
}

void arrangeScores(Character &character, const Advisor &advisor)
{
    Scores scores = character.scores();
    scores.arrange(advisor.abilities());
    character.setScores(scores);
}

/// Finished at level 1, with later choices to make: it has been played with its scores where they are.
bool isLevellingUp(const Character &character, const Rules &rules)
{
    const auto isFinished = [&rules](const Character &some) {
        return std::ranges::none_of(resolve(some, rules).choices, &Choice::isOpen);
    };
    Character novice = character;
    novice.setLevel(1);
    return character.level() > 1 && isFinished(novice) && !isFinished(character);
}

/// Finished one level ago: its gold and gear are what play has left it, not those of a character made at this level.
bool hasGainedOneLevel(Character character, const Rules &rules)
{
    if (character.level() == 1) {
        return false;
    }
    character.setLevel(character.level() - 1);
    return std::ranges::none_of(resolve(character, rules).choices, &Choice::isOpen);
}

/// Answers every open choice, or only the one with this key.
void fillChoices(Character &character, const Rules &rules, Random &random, const QString &onlyKey = {})
{
    Advisor advisor(character, rules, random);
    QMap<QString, QStringList> answers;
    std::ignore = resolve(character, rules, [&](const Build &build, const Question &question, const Choice &choice) {
        QString pick = advisor.pick(build, question, choice);
        if (pick.isEmpty() || (!onlyKey.isEmpty() && choice.key != onlyKey)) {
            return QString();
        }
        answers.insert(choice.key, choice.picks + QStringList{pick});
        return pick;
    });
    for (const auto &[key, picks] : answers.asKeyValueRange()) {
        character.choose(key, picks);
    }
}

/// A few forms and a familiar, for a character that has picked none: the advised ones.
void fillBeasts(Character &character, const Rules &rules, const Advisor &advisor, const QString &onlyKey = {})
{
    constexpr int enough = 4;
    for (const Choice &choice : resolve(character, rules).choices) {
        if (choice.kind != ChoiceKind::Beast || !choice.picks.isEmpty() ||
            (!onlyKey.isEmpty() && choice.key != onlyKey)) {
            continue;
        }
        QStringList ids;
        std::ranges::transform(choice.options, std::back_inserter(ids), &ChoiceOption::id);
        std::ranges::stable_sort(ids, {}, [&advisor](const QString &id) { return advisor.rank(id); });
        character.choose(choice.key, ids.mid(0, std::min(choice.count, enough)));
    }
}

bool isOpenGear(const Choice &choice)
{
    return choice.isOpen() && (choice.kind == ChoiceKind::Equipment || choice.kind == ChoiceKind::Item);
}

/// Every class, in an order that covers each role before it repeats one.
QStringList classesByRole(const Rules &rules, Random &random)
{
    QList<const Entry *> waiting = rules.all(EntryKind::Class);
    random.shuffle(waiting);
    QStringList ids;
    while (!waiting.isEmpty()) {
        QStringList roles;
        for (const Entry *entry : std::exchange(waiting, {})) {
            if (roles.contains(entry->mechanics->advice.role)) {
                waiting.append(entry);
            } else {
                roles.append(entry->mechanics->advice.role);
                ids.append(entry->id);
            }
        }
    }
    return ids;
}

} // namespace

void quickBuild(Character &character, const Rules &rules, Random &random)
{
    const bool wasUnfinished = std::ranges::any_of(resolve(character, rules).choices, &Choice::isOpen);
    const bool needsGear = wasUnfinished && !character.inventory() && !hasGainedOneLevel(character, rules);
    const Inventory givenBefore = character.inventory() ? startingGear(character, rules) : Inventory();
    fillClass(character, rules, random);
    Advisor advisor(character, rules, random);
    fillOrigin(character, EntryKind::Species, choiceKey::species, advisor, rules);
    fillOrigin(character, EntryKind::Background, choiceKey::background, advisor, rules);
    if (!isLevellingUp(character, rules)) {
        arrangeScores(character, advisor);
    }
    const std::optional<Inventory> held = character.inventory();
    if (held && std::ranges::any_of(resolve(character, rules).choices, isOpenGear)) {
        // Masteries then go by the weapons that are about to be given.
        character.setInventory(std::nullopt);
    }
    fillChoices(character, rules, random);
    character.setInventory(held);
    followStartingGear(character, rules, givenBefore);
    if (wasUnfinished) {
        fillBeasts(character, rules, advisor);
    }
    if (needsGear) {
        quickGear(character, rules, random);
    }
    if (character.details().name.trimmed().isEmpty()) {
        character.details().name = suggestName(character, rules, random);
    }
}

void quickChoose(Character &character, const QString &key, const Rules &rules, Random &random)
{
    Advisor advisor(character, rules, random);
    if (key == choiceKey::characterClass) {
        fillClass(character, rules, random);
    } else if (key == choiceKey::species) {
        fillOrigin(character, EntryKind::Species, key, advisor, rules);
    } else if (key == choiceKey::background) {
        fillOrigin(character, EntryKind::Background, key, advisor, rules);
    } else if (key == choiceKey::scores) {
        arrangeScores(character, advisor);
    } else {
        fillChoices(character, rules, random, key);
        fillBeasts(character, rules, advisor, key);
    }
}

QString suggestName(const Character &character, const Rules &rules, Random &random)
{
    const Entry *species = rules.find(EntryKind::Species, character.speciesId());
    if (species == nullptr || species->mechanics->advice.names.isEmpty()) {
        species = random.pick(Rules::builtIn(rules.edition(), rules.locale()).all(EntryKind::Species));
    }
    // The first word of one name with the rest of another.
    const QStringList &names = species->mechanics->advice.names;
    const QString given = random.pick(names).section(u' ', 0, 0);
    return QString(given + u' ' + random.pick(names).section(u' ', 1)).trimmed();
}

QList<Character> quickParty(int size, int level, const Rules &rules, Random &random)
{
    constexpr int triesForNewName = 100;
    const QStringList classes = classesByRole(rules, random);
    QList<Character> party;
    QSet<QString> givenNames;
    for (int index = 0; index < size; ++index) {
        Character character(Scores::standardArray());
        character.setEdition(rules.edition());
        character.setClass(classes[index % classes.size()]);
        character.setLevel(level);
        quickBuild(character, rules, random);
        QString &name = character.details().name;
        for (int tries = 0; tries < triesForNewName && givenNames.contains(name.section(u' ', 0, 0)); ++tries) {
            name = suggestName(character, rules, random);
        }
        givenNames.insert(name.section(u' ', 0, 0));
        party.append(character);
    }
    return party;
}

void quickBuildWithFinalScores(Character &character, const PerAbility<int> &finalScores, const Rules &rules,
                               Random &random)
{
    const auto overrideKey = [](Ability ability) { return NumberKey(NumberKey::Kind::Score, ability); };
    character.setScores(Scores::manual(finalScores));
    // Lowering a starting score can make room for an increase that had none, which then has to be chosen and counted.
    constexpr int mostRounds = 32;
    for (int round = 0; round < mostRounds; ++round) {
        for (const Ability ability : allAbilities) {
            character.setOverride(overrideKey(ability), finalScores[ability]);
        }
        const Character before = character;
        quickBuild(character, rules, random);
        const Build build = resolve(character, rules);
        PerAbility<int> starting = finalScores;
        for (const Increase &increase : build.increases) {
            starting[increase.ability] =
                std::clamp(starting[increase.ability] - increase.amount, Scores::lowest, Scores::highest);
        }
        character.setScores(Scores::manual(starting));
        if (character == before) {
            break;
        }
    }
    // An override stays only where no starting score leads to the final one.
    const Build build = resolve(character, rules);
    for (const Ability ability : allAbilities) {
        if (build.score(ability).computed() == finalScores[ability]) {
            character.setOverride(overrideKey(ability), std::nullopt);
        }
    }
}

} // namespace gamenight::character
