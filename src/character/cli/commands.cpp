#include "character/cli/commands.h"

#include "character/cli/play_events.h"
#include "character/cli/sheet_json.h"
#include "character/model/character_file.h"
#include "character/model/edits.h"
#include "character/model/homebrew.h"
#include "character/model/items.h"
#include "character/model/quick_build.h"
#include "character/model/quick_gear.h"
#include "character/model/schema/mechanics.h"
#include "character/report/character_report.h"
#include "character/report/sheet_text.h"
#include "character/store/homebrew_library.h"
#include "common/model/files.h"
#include "common/model/strings.h"
#include "common/model/upgrade.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>

namespace gamenight::character {

namespace {

class CharacterCommands
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::CharacterCommands)

public:
    static std::vector<Command> all()
    {
        const QString group = u"character"_s;
        const Option pdf{u"pdf"_s, u"FILE"_s, tr("Also write the printed sheet to this PDF file")};
        return {
            {group,
             u"roll"_s,
             tr("Roll six ability scores, each the best three of four dice"),
             {},
             {{u"count"_s, u"N"_s, tr("Roll N characters")},
              {u"dice"_s, u"LIST"_s,
               tr("Use 24 dice thrown at the table, with commas, in the order of the abilities")}},
             roll},
            {group,
             u"new"_s,
             tr("Make a complete character, choosing whatever is not given"),
             {},
             {{u"rules"_s, u"2014|2024"_s, tr("Use this edition of the rules; 2024 unless given")},
              {u"class"_s, u"NAME"_s,
               tr("Take this class, such as fighter, or several, such as \"paladin 5, sorcerer 1\"")},
              {u"species"_s, u"NAME"_s, tr("Take this species, such as dwarf")},
              {u"background"_s, u"NAME"_s, tr("Take this background, such as acolyte")},
              {u"level"_s, u"N"_s, tr("Set the level, from 1 to 20; 1 unless given")},
              {u"name"_s, u"TEXT"_s, tr("Name the character")},
              {u"final-scores"_s, u"LIST"_s,
               tr("Set the six scores of the finished sheet, all bonuses counted, with commas")},
              {u"armor"_s, u"LIST"_s, tr("Wear only this, such as \"scale mail,shield\", or none")},
              {u"item"_s, u"NAME"_s,
               tr("Carry, wear and attune to this, such as \"+1 longsword\"; it can be repeated")},
              {u"magic-items"_s, {}, tr("Add magic items that suit the character and its level")},
              {u"out"_s, u"FILE"_s, tr("Save the character to this file")},
              pdf,
              forceOption()},
             create},
            {group, u"show"_s, tr("Show a saved character"), {u"FILE"_s}, {pdf, forceOption()}, show},
            {group,
             u"play"_s,
             tr("Apply events such as damage=7, slot=2 or long-rest to a saved character"),
             {u"FILE"_s, u"EVENT…"_s},
             {},
             play},
        };
    }

private:
    static QList<int> numbers(const Invocation &call, const QString &option)
    {
        QList<int> values;
        for (const QString &word : call.value(option).split(u',')) {
            bool isNumber = false;
            values.append(word.trimmed().toInt(&isNumber));
            if (!isNumber) {
                throw Error(tr("Value %1 of --%2 is “%3”, which is not a whole number.")
                                .arg(QString::number(values.size()), option, word.trimmed()));
            }
        }
        return values;
    }

    static QList<Character> rolled(const Invocation &call)
    {
        constexpr int mostRolls = 100'000;
        if (call.has(u"dice"_s)) {
            if (call.has(u"count"_s)) {
                throw UsageError(tr("Give either --dice or --count."));
            }
            return {Character(Scores::fromDice(numbers(call, u"dice"_s)))};
        }
        Random random(call.context.seedOrRandom());
        QList<Character> characters(call.integer(u"count"_s, 1, 1, mostRolls));
        std::ranges::generate(characters, [&random] { return Character::roll(random); });
        return characters;
    }

    static void printRoll(QTextStream &out, const Character &character)
    {
        qsizetype width = 0;
        for (const Ability ability : allAbilities) {
            width = std::max(width, abilityName(ability).size());
        }
        for (const Ability ability : allAbilities) {
            const AbilityRoll roll = character.scores().roll(ability).value_or(AbilityRoll());
            out << abilityName(ability).leftJustified(width) << QString::number(roll.score()).rightJustified(4) << "  "
                << signedText(character.modifier(ability)) << "  ";
            for (int index = 0; const int die : roll.dice) {
                out << (index++ == roll.dropped() ? u"(%1)"_s : u" %1 "_s).arg(die);
            }
            out << '\n';
        }
        out << tr("Hit points: %1").arg(character.hitPoints()) << '\n';
    }

    static void roll(const Invocation &call)
    {
        const QList<Character> characters = rolled(call);
        if (call.json) {
            QJsonArray list;
            std::ranges::transform(characters, std::back_inserter(list), rollToJson);
            call.printJson({{u"characters"_s, list}});
            return;
        }
        for (const Character &character : characters) {
            call.out << (&character == &characters.first() ? "" : "\n");
            printRoll(call.out, character);
        }
    }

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
        const QList<int> values = numbers(call, u"final-scores"_s);
        if (values.size() != std::ssize(allAbilities)) {
            throw Error(tr("--final-scores needs six scores, not %1.").arg(values.size()));
        }
        PerAbility<int> scores;
        std::ranges::copy(values, scores.values.begin());
        return scores;
    }

    static void create(const Invocation &call)
    {
        const QStringList editions{editionId(Edition::Srd2014), editionId(Edition::Srd2024)};
        const int edition = call.choice(u"rules"_s, editions, static_cast<int>(defaultEdition));
        Random random(call.context.seedOrRandom());
        Character character = Character::roll(random);
        character.setEdition(static_cast<Edition>(edition));
        const HomebrewLibrary library(call.context.dataPath(u"homebrew"_s));
        for (const QString &problem : library.problems()) {
            call.err << problem << '\n';
        }
        const Rules rules = rulesFor(character, QLocale(), library.packs());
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
        deliver(call, character);
    }

    static void show(const Invocation &call) { deliver(call, readCharacter(call.arguments.first())); }

    static void play(const Invocation &call)
    {
        const QString &path = call.arguments.first();
        Character character = readCharacter(path);
        const Rules rules = rulesFor(character, QLocale());
        const Sheet sheet = deriveSheet(character, rules);
        Random random(call.context.seedOrRandom());
        QStringList news;
        for (const QString &event : call.arguments.mid(1)) {
            const Played played = playedEvent({character, sheet, rules}, event, random);
            character.setPlay(played.state);
            news += played.news;
        }
        keepOlderVersion(call.context.dataDir, path, character);
        writeCharacter(path, character);
        deliver(call, character);
        if (!call.json) {
            call.out << '\n' << news.join(u' ') << '\n';
        }
    }

    static void keepOlderVersion(const QString &dataDir, const QString &path, const Character &character)
    {
        const JsonNode file = JsonNode::fromFile(path, maxCharacterFileBytes);
        if (const int version = file.checkVersion(characterFileVersion); version < characterFileVersion) {
            // With its portrait cleaned, or the copy would go on telling where that was taken.
            if (!character.details().portrait.isEmpty()) {
                QJsonObject cleaned = file.value().toObject();
                cleaned.insert("portrait"_L1, QString::fromLatin1(character.details().portrait.toBase64()));
                writeFile(path, QJsonDocument(cleaned).toJson());
            }
            keepBeforeUpgrade(dataDir, path, version);
        }
    }

    static void deliver(const Invocation &call, const Character &character)
    {
        if (const auto pdf = call.outputOption(u"pdf"_s)) {
            pdf->write(renderPdf(characterReport({character})));
        }
        if (const auto out = call.outputOption(u"out"_s)) {
            out->write(characterBytes(character, out->shownPath()));
        }
        const Rules rules = rulesFor(character, QLocale());
        const Sheet sheet = deriveSheet(character, rules);
        const Situation now(character, sheet, rules);
        for (const UnknownReference &reference : sheet.unknownReferences) {
            call.err << reference.message() << '\n';
        }
        if (call.json) {
            QJsonObject json = sheetToJson(character, sheet);
            json.insert("play"_L1, situationToJson(now));
            call.printJson(json);
            return;
        }
        call.out << SheetText::of(character, sheet).trimmed() << '\n';
        QStringList open;
        std::ranges::transform(sheet.openChoices(), std::back_inserter(open), &Choice::title);
        if (!open.isEmpty()) {
            call.out << tr("Still to choose: %1").arg(open.join(", "_L1)) << '\n';
        }
        if (const QString played = situationText(now); !played.isEmpty()) {
            call.out << '\n' << played << '\n';
        }
    }
};

} // namespace

std::vector<Command> commands()
{
    return CharacterCommands::all();
}

} // namespace gamenight::character
