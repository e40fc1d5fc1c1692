#include "character/cli/new_character.h"

#include "character/model/edits.h"
#include "character/model/homebrew.h"
#include "character/model/items.h"
#include "character/model/quick_build.h"
#include "character/model/quick_gear.h"
#include "character/model/schema/mechanics.h"
#include "character/model/sheet.h"
#include "common/model/strings.h"

#include <QRegularExpression>

#include <algorithm>

namespace gamenight::character {

namespace {

class CharacterMaker
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::CharacterMaker)

public:
    static Character make(const Invocation &call, const QList<RulePack> &library)
    {
        const QStringList editions{editionId(Edition::Srd2014), editionId(Edition::Srd2024)};
        const int edition = call.choice(u"rules"_s, editions, static_cast<int>(defaultEdition));
        Random random(call.context.seedOrRandom());
        Character character = Character::roll(random);
        character.setEdition(static_cast<Edition>(edition));
        const Rules rules = rulesFor(character, QLocale(), library);
        character.details().name = call.value(u"name"_s);
        const bool hasLevels = takeClasses(call, character, rules);
        if (call.has(u"species"_s) && !chooseSpecies(character, rules, call.value(u"species"_s))) {
            refuse(u"species"_s, call.value(u"species"_s), rules, rules.all(EntryKind::Species));
        }
        character.setBackground(entryId(call, u"background"_s, rules, EntryKind::Background));
        const bool hasFinalScores = call.has(u"final-scores"_s);
        if (hasFinalScores) {
            character.setScores(Scores::manual(finalScores(call)));
        }
        quickChoose(character, choiceKey::characterClass, rules, random);
        const int level = call.integer(u"level"_s, character.level(), 1, maxLevel);
        if (hasLevels && level != character.level()) {
            throw Error(tr("--level is %1, but the levels of --class add up to %2.").arg(level).arg(character.level()));
        }
        character.setLevel(level);
        if (hasFinalScores) {
            quickBuildWithFinalScores(character, finalScores(call), rules, random);
        } else {
            quickBuild(character, rules, random);
        }
        if (call.has(u"armor"_s)) {
            wearOnly(character, rules, armorIds(call.value(u"armor"_s), rules));
        }
        addItems(call, character, rules, random);
        embedHomebrew(character, rules);
        return character;
    }

private:
    [[noreturn]] static void refuse(const QString &option, const QString &text, const Rules &rules,
                                    const QList<const Entry *> &known)
    {
        QStringList ids;
        std::ranges::transform(known, std::back_inserter(ids), &Entry::id);
        throw Error(tr("--%1: the %2 rules have no “%3”. They have: %4.")
                        .arg(option, editionId(rules.edition()), text, ids.join(", "_L1)));
    }

    /// Empty if the option is not given.
    static QString entryId(const Invocation &call, const QString &option, const Rules &rules, EntryKind kind)
    {
        if (!call.has(option)) {
            return {};
        }
        const Entry *entry = rules.match(kind, call.value(option));
        if (entry == nullptr) {
            refuse(option, call.value(option), rules, rules.all(kind));
        }
        return entry->id;
    }

    /// Returns whether --class says the level too.
    static bool takeClasses(const Invocation &call, Character &character, const Rules &rules)
    {
        static const QRegularExpression separators(u"[,/;]"_s);
        static const QRegularExpression withLevel(uR"(\A(.*?)[\s:=]*(\d+)\z)"_s);
        const QString option = u"class"_s;
        if (!call.has(option) || rules.match(EntryKind::Class, call.value(option)) != nullptr) {
            character.setClass(entryId(call, option, rules, EntryKind::Class));
            return false;
        }
        QStringList levels;
        for (const QString &part : call.value(option).split(separators)) {
            const QRegularExpressionMatch match = withLevel.match(part.trimmed());
            const QString name = match.hasMatch() ? match.captured(1) : part.trimmed();
            const Entry *entry = rules.match(EntryKind::Class, name);
            if (entry == nullptr) {
                refuse(option, name, rules, rules.all(EntryKind::Class));
            }
            const int count = match.hasMatch() ? match.captured(2).toInt() : 1;
            if (count < 1 || count > maxLevel - levels.size()) {
                throw Error(tr("--class: at “%1”, a class needs a level of 1 or more, and all of them 20 at most.")
                                .arg(part.trimmed()));
            }
            levels += QStringList(count, entry->id);
        }
        character.setLevels(levels);
        return true;
    }

    static void addItems(const Invocation &call, Character &character, const Rules &rules, Random &random)
    {
        const Character before = character;
        for (const QString &name : call.values(u"item"_s)) {
            const std::optional<Possession> item = findItem(name, rules);
            if (!item) {
                throw Error(tr("--item: the %1 rules have no “%2”. Write it like \"ring of protection\", \"+1 "
                               "longsword\" or \"flame tongue (rapier)\".")
                                .arg(editionId(rules.edition()), name));
            }
            const int index = giveItem(character, rules, *item);
            try {
                setAttuned(character, rules, index, rules.find(EntryKind::Item, item->id)->needsAttunement);
            } catch (const Error &error) {
                call.err << error.message() << '\n';
            }
        }
        if (call.has(u"magic-items"_s)) {
            quickMagicItems(character, rules, random);
        }
        if (character != before) {
            raiseOverriddenScores(character, rules);
            // A better score can mean more spells to prepare.
            quickBuild(character, rules, random);
        }
    }

    // Where --final-scores could only be had by an override, that would hide what the items add.
    static void raiseOverriddenScores(Character &character, const Rules &rules)
    {
        PerAbility<int> values;
        for (const Ability ability : allAbilities) {
            values[ability] = character.overrides().value(NumberKey(NumberKey::Kind::Score, ability), Scores::lowest);
        }
        Character bare(Scores::manual(values));
        bare.setInventory(character.inventory());
        const Sheet sheet = deriveSheet(bare, rules);
        for (const Ability ability : allAbilities) {
            if (const Number &score = sheet.abilities[ability].score; character.overrides().contains(score.key)) {
                character.setOverride(score.key, score.value);
            }
        }
    }

    static QStringList armorIds(const QString &list, const Rules &rules)
    {
        if (list.trimmed().compare("none"_L1, Qt::CaseInsensitive) == 0) {
            return {};
        }
        QList<const Entry *> known = rules.all(EntryKind::Item);
        known.removeIf([](const Entry *item) { return armorCategory(*item).isEmpty(); });
        QStringList ids;
        for (const QString &name : list.split(u',')) {
            const Entry *item = rules.match(EntryKind::Item, name);
            if (item == nullptr || !known.contains(item)) {
                refuse(u"armor"_s, name.trimmed(), rules, known);
            }
            ids.append(item->id);
        }
        return ids;
    }

    static PerAbility<int> finalScores(const Invocation &call)
    {
        const QList<int> values = numbersOfOption(call, u"final-scores"_s);
        if (values.size() != std::ssize(allAbilities)) {
            throw Error(tr("--final-scores needs six scores, not %1.").arg(values.size()));
        }
        PerAbility<int> scores;
        std::ranges::copy(values, scores.values.begin());
        return scores;
    }
};

} // namespace

QList<int> numbersOfOption(const Invocation &call, const QString &option)
{
    QList<int> values;
    for (const QString &word : call.value(option).split(u',')) {
        bool isNumber = false;
        values.append(word.trimmed().toInt(&isNumber));
        if (!isNumber) {
            throw Error(CharacterMaker::tr("Value %1 of --%2 is “%3”, which is not a whole number.")
                            .arg(QString::number(values.size()), option, word.trimmed()));
        }
    }
    return values;
}

Character newCharacter(const Invocation &call, const QList<RulePack> &library)
{
    return CharacterMaker::make(call, library);
}

} // namespace gamenight::character
