#include "character/model/engine/resolver.h"

#include "character/model/engine/choice_title.h"
#include "character/model/engine/gatherer.h"
#include "character/model/engine/outfitter.h"
#include "common/model/strings.h"

#include <algorithm>
#include <map>

namespace gamenight::character {

namespace {

/// Questions are answered in this order, each after all that its options can depend on.
enum class Stage {
    Subclass,
    Abilities,
    Options,
    Feats,
    Proficiencies,
    Expertise,
    // At once, so that the next bundle is chosen knowing them.
    Items,
    Gear,
    // What is worn takes effect here.
    Cantrips,
    OptionsWithPrerequisites,
    Masteries,
    NarrowSpells,
    Spellbook,
    GrantedSpells,
    Spells,
    Extras,
    Beasts,
};

Stage spellStage(const SpellFilter &filter)
{
    if (filter.highest == 0 && !filter.owned) {
        return Stage::Cantrips;
    }
    if (filter.status == SpellStatus::InBook) {
        return filter.school.isEmpty() ? Stage::Spellbook : Stage::NarrowSpells;
    }
    if (filter.status == SpellStatus::Granted) {
        return filter.owned ? Stage::GrantedSpells : Stage::NarrowSpells;
    }
    return Stage::Spells;
}

class Resolver
{
public:
    Resolver(Build &build, const Chooser &chooser)
        : m_build(build)
        , m_character(build.character)
        , m_chooser(chooser)
        , m_gatherer(build)
    {
    }

    void run()
    {
        offerPoints();
        gainBasic(ChoiceKind::Class, choiceKey::characterClass, EntryKind::Class, Section::Class);
        gainClasses();
        gainBasic(ChoiceKind::Species, choiceKey::species, EntryKind::Species, Section::Species);
        gainBasic(ChoiceKind::Background, choiceKey::background, EntryKind::Background, Section::Background);
        gainWhatEveryoneHas();
        answerUpTo(Stage::Gear);
        keepEditedInventory();
        outfit(m_build, m_gatherer);
        answerUpTo(Stage::Beasts);
        keepEditedInventory();
        listLateGear(m_build);
        for (auto &placed : m_choices) {
            markPickedElsewhere(placed.second);
            m_build.choices.append(std::move(placed.second));
        }
    }

private:
    static QString titleOf(ChoiceKind kind)
    {
        ChoiceRule rule;
        rule.kind = kind;
        return choiceTitle(rule);
    }

    /// It stands in place of all the gear that the rules give, even that of a late choice or of an item.
    void keepEditedInventory() { m_build.inventory = m_character.inventory().value_or(m_build.inventory); }

    void offerPoints()
    {
        const Scores &scores = m_character.scores();
        const auto canRise = [&scores](Ability ability) { return scores.allows(ability, scores.value(ability) + 1); };
        if (scores.pointsLeft() > 0 && std::ranges::any_of(allAbilities, canRise)) {
            Choice choice;
            choice.key = choiceKey::scores;
            choice.kind = ChoiceKind::Scores;
            choice.title = titleOf(choice.kind);
            choice.count = scores.pointsLeft();
            m_choices.emplace(Place(), choice);
        }
    }

    void gainBasic(ChoiceKind kind, const QString &key, EntryKind entryKind, Section section)
    {
        Choice choice;
        choice.key = key;
        choice.kind = kind;
        choice.title = titleOf(kind);
        for (const Entry *entry : m_build.rules.all(entryKind)) {
            choice.options.append({.id = entry->id, .name = entry->name, .summary = entry->summary});
        }
        if (const Entry *entry = m_build.rules.find(entryKind, m_character.picks(key).value(0))) {
            choice.picks = {entry->id};
            if (section != Section::Class) {
                m_gatherer.gainRoot(*entry, section);
            }
        }
        m_choices.emplace(Place(), choice);
    }

    void gainClasses()
    {
        for (const ClassLevels &taken : m_character.classes()) {
            if (const Entry *entry = m_build.rules.find(EntryKind::Class, taken.id)) {
                m_gatherer.gainClass(*entry, taken.level);
            }
        }
    }

    // A bare roll of scores is nobody yet: it has no languages to choose and no fists.
    void gainWhatEveryoneHas()
    {
        if (m_build.gained.isEmpty()) {
            return;
        }
        for (const Entry *entry : m_build.rules.inGroup(EntryKind::Option, u"everyone"_s)) {
            m_gatherer.gainRoot(*entry, Section::Everyone);
        }
        if (const Entry *extras = m_build.rules.find(EntryKind::Option, u"extras"_s)) {
            const qsizetype owner = m_gatherer.gainRoot(*extras, Section::Extras);
            askExtra(ChoiceKind::Feat, choiceKey::extraFeats, owner);
            askExtra(ChoiceKind::Spell, choiceKey::extraSpells, owner);
            askExtra(ChoiceKind::Attack, choiceKey::extraAttacks, owner);
            askExtra(ChoiceKind::Language, choiceKey::extraLanguages, owner);
        }
    }

    void askExtra(ChoiceKind kind, const QString &key, qsizetype owner)
    {
        ChoiceRule rule;
        rule.kind = kind;
        rule.count = Formula(maxFormulaValue);
        rule.spells.lowest = 0;
        rule.spells.highest = Spell::maxLevel;
        m_gatherer.ask(
            {.rule = rule, .key = key, .owner = owner, .place = m_build.gained[owner].place, .optional = true});
    }

    [[nodiscard]] Stage stageOf(const Question &question) const
    {
        const ChoiceRule &rule = question.rule;
        if (rule.kind == ChoiceKind::Beast) {
            return Stage::Beasts;
        }
        if (question.optional && rule.kind != ChoiceKind::Feat) {
            return Stage::Extras;
        }
        switch (rule.kind) {
        case ChoiceKind::Subclass:
            return Stage::Subclass;
        case ChoiceKind::Option:
            return hasPrerequisites(rule) ? Stage::OptionsWithPrerequisites : Stage::Options;
        case ChoiceKind::Feat:
            return Stage::Feats;
        case ChoiceKind::Proficiency:
        case ChoiceKind::Language:
            return Stage::Proficiencies;
        case ChoiceKind::Expertise:
            return Stage::Expertise;
        case ChoiceKind::Item:
            return Stage::Items;
        case ChoiceKind::Equipment:
            return Stage::Gear;
        case ChoiceKind::Mastery:
        case ChoiceKind::Weapon:
            return Stage::Masteries;
        case ChoiceKind::Spell:
            return spellStage(rule.spells);
        default:
            return Stage::Abilities;
        }
    }

    [[nodiscard]] bool hasPrerequisites(const ChoiceRule &rule) const
    {
        return std::ranges::any_of(m_build.rules.all(EntryKind::Option), [&rule](const Entry *option) {
            return !option->mechanics->prerequisite.entry.isEmpty() &&
                   std::ranges::any_of(rule.from, [option](const QString &group) { return belongsTo(*option, group); });
        });
    }

    void answerUpTo(Stage last)
    {
        while (true) {
            for (Question &question : std::exchange(m_gatherer.questions(), {})) {
                // Among equals, the first asked stays first.
                const std::pair order(stageOf(question), m_build.characterLevelAt(question.place));
                m_waiting.emplace(order, std::move(question));
            }
            if (m_waiting.empty() || m_waiting.begin()->first.first > last) {
                return;
            }
            answer(m_waiting.extract(m_waiting.begin()).mapped());
        }
    }

    /// The choice with those of the wanted picks that are allowed, and no more places than there are options.
    [[nodiscard]] Choice answered(const Question &question, const QStringList &wanted) const
    {
        Choice choice = offer(m_build, question, wanted);
        int available = 0;
        for (const ChoiceOption &option : std::as_const(choice.options)) {
            available += option.obstacle.isEmpty() ? option.maxPicks : 0;
        }
        choice.count = std::min(choice.count, available);
        for (const QString &id : wanted) {
            if (choice.accepts(id)) {
                choice.picks.append(id);
            }
        }
        return choice;
    }

    void answer(const Question &question)
    {
        Choice choice = answered(question, m_character.picks(question.key));
        while (m_chooser) {
            const QString pick = m_chooser(m_build, question, choice);
            if (!choice.accepts(pick)) {
                break;
            }
            choice.picks.append(pick);
            if (choice.kind == ChoiceKind::Option) {
                // One option can be the prerequisite of another.
                choice.options = offer(m_build, question, choice.picks).options;
            }
        }
        if (choice.count == 0 && (!choice.optional || choice.kind == ChoiceKind::Beast)) {
            return;
        }
        if (const SpellFilter &filter = question.rule.spells;
            choice.kind == ChoiceKind::Spell && !filter.owned && filter.status) {
            m_newSpells.insert(choice.key, *filter.status);
        }
        noteUnknownExtras(question, choice);
        noteChosen(question, choice);
        choice.turn = static_cast<int>(m_choices.size());
        m_choices.emplace(question.place, choice);
        m_gatherer.gainPicks(question, choice.picks);
    }

    // Any other choice is open again when its pick is unknown. An optional one never is.
    void noteUnknownExtras(const Question &question, const Choice &choice)
    {
        const bool isExtra =
            question.place.section == Section::Extras && choice.kind != ChoiceKind::Beast && question.optional;
        for (const QString &id : isExtra ? m_character.picks(question.key) : QStringList()) {
            if (choice.option(id) == nullptr) {
                m_build.unknownReferences.append({m_build.gained[question.owner].entry->name, id});
            }
        }
    }

    // Feats, options with a text, a class's spells and its gear have lines of their own on the sheet.
    void noteChosen(const Question &question, const Choice &choice)
    {
        const bool hasOwnText = choice.kind == ChoiceKind::Option && !choice.options.value(0).summary.isEmpty();
        const bool shownElsewhere =
            choice.kind == ChoiceKind::Feat || hasOwnText || choice.kind == ChoiceKind::Equipment ||
            (choice.kind == ChoiceKind::Spell &&
             question.rule.spells.status.value_or(SpellStatus::Granted) != SpellStatus::Granted);
        if (choice.kind == ChoiceKind::Ability) {
            m_build.gained[question.owner].raised += choice.picks;
        } else if (!shownElsewhere) {
            m_build.gained[question.owner].chosen += choice.pickedNames();
        }
    }

    // A choice answered early cannot know what a later one took. Picking the same would silently reopen that one.
    void markPickedElsewhere(Choice &choice) const
    {
        const auto status = m_newSpells.constFind(choice.key);
        const auto isHad = [&](const QString &id) {
            switch (choice.kind) {
            case ChoiceKind::Proficiency:
            case ChoiceKind::Language:
                return m_build.proficiencies.contains(id);
            case ChoiceKind::Expertise:
                return m_build.expertise.contains(id);
            case ChoiceKind::Mastery:
                return m_build.masteries.contains(id);
            case ChoiceKind::Spell:
                return status != m_newSpells.constEnd() && isAlreadyHad(m_build.knownSpell(id), *status);
            default:
                return false;
            }
        };
        const QString obstacle = alreadyHadText();
        for (ChoiceOption &option : choice.options) {
            if (option.obstacle.isEmpty() && isHad(option.id) && !choice.picks.contains(option.id)) {
                option.obstacle = obstacle;
            }
        }
    }

    Build &m_build;
    const Character &m_character;
    const Chooser &m_chooser;
    Gatherer m_gatherer;
    std::multimap<std::pair<Stage, int>, Question> m_waiting;
    std::multimap<Place, Choice> m_choices;
    /// By key, the choices that add spells, and what those become.
    QHash<QString, SpellStatus> m_newSpells;
};

} // namespace

Build resolve(const Character &character, const Rules &rules, const Chooser &chooser)
{
    Build build(character, rules);
    Resolver(build, chooser).run();
    return build;
}

} // namespace gamenight::character
