#include "character/cli/commands.h"

#include "character/cli/new_character.h"
#include "character/cli/play_events.h"
#include "character/cli/sheet_json.h"
#include "character/model/character_file.h"
#include "character/model/homebrew.h"
#include "character/report/character_report.h"
#include "character/report/sheet_text.h"
#include "character/store/homebrew_library.h"
#include "character/store/import/import_character.h"
#include "common/model/files.h"
#include "common/model/strings.h"
#include "common/model/upgrade.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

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
            {group,
             u"import"_s,
             tr("Read a character from D&D Beyond or Foundry VTT"),
             {u"FILE"_s},
             {{u"out"_s, u"FILE"_s, tr("Save the character to this file")}, pdf, forceOption()},
             importFile},
        };
    }

private:
    static QList<Character> rolled(const Invocation &call)
    {
        constexpr int mostRolls = 100'000;
        if (call.has(u"dice"_s)) {
            if (call.has(u"count"_s)) {
                throw UsageError(tr("Give either --dice or --count."));
            }
            return {Character(Scores::fromDice(numbersOfOption(call, u"dice"_s)))};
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

    static void create(const Invocation &call)
    {
        const HomebrewLibrary library(call.context.dataPath(u"homebrew"_s));
        for (const QString &problem : library.problems()) {
            call.err << problem << '\n';
        }
        deliver(call, newCharacter(call, library.packs()));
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

    static void importFile(const Invocation &call)
    {
        const ImportedCharacter imported = importCharacter(call.arguments.first(), QLocale());
        deliver(call, imported.character, {{"import_report"_L1, imported.report.toJson()}});
        call.out.flush();
        for (const ImportReport::Section &section : imported.report.sections()) {
            call.err << '\n' << section.heading << "\n  " << section.subjects.join("\n  "_L1) << '\n';
        }
    }

    static void deliver(const Invocation &call, const Character &character, const QJsonObject &moreKeys = {})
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
            for (const QString &key : moreKeys.keys()) {
                json.insert(key, moreKeys[key]);
            }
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
