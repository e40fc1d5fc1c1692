#include "character/cli/commands.h"

#include "character/cli/sheet_json.h"
#include "character/model/character_file.h"
#include "character/model/edits.h"
#include "character/model/homebrew.h"
#include "character/model/quick_build.h"
#include "character/model/schema/mechanics.h"
#include "character/report/character_report.h"
#include "character/report/sheet_text.h"
#include "character/store/homebrew_library.h"
#include "common/model/strings.h"

#include <QFileInfo>
#include <QJsonArray>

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
              {u"class"_s, u"NAME"_s, tr("Take this class, such as fighter")},
              {u"species"_s, u"NAME"_s, tr("Take this species, such as dwarf")},
              {u"background"_s, u"NAME"_s, tr("Take this background, such as acolyte")},
              {u"level"_s, u"N"_s, tr("Set the level, from 1 to 20; 1 unless given")},
              {u"name"_s, u"TEXT"_s, tr("Name the character")},
              {u"final-scores"_s, u"LIST"_s,
               tr("Set the six scores of the finished sheet, all bonuses counted, with commas")},
              {u"armor"_s, u"LIST"_s, tr("Wear only this, such as \"scale mail,shield\", or none")},
              {u"out"_s, u"FILE"_s, tr("Save the character to this file")},
              pdf,
              forceOption()},
             create},
            {group, u"show"_s, tr("Show a saved character"), {u"FILE"_s}, {pdf, forceOption()}, show},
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
        const Rules rules = rulesFor(character, library.packs());
        character.details().name = call.value(u"name"_s);
        character.setClass(entryId(call, u"class"_s, rules, EntryKind::Class));
        if (call.has(u"species"_s) && !chooseSpecies(character, rules, call.value(u"species"_s))) {
            refuse(u"species"_s, call.value(u"species"_s), rules, rules.all(EntryKind::Species));
        }
        character.setBackground(entryId(call, u"background"_s, rules, EntryKind::Background));
        const bool hasFinalScores = call.has(u"final-scores"_s);
        if (hasFinalScores) {
            character.setScores(Scores::manual(finalScores(call)));
        }
        quickChoose(character, choiceKey::characterClass, rules, random);
        character.setLevel(call.integer(u"level"_s, 1, 1, maxLevel));
        if (hasFinalScores) {
            quickBuildWithFinalScores(character, finalScores(call), rules, random);
        } else {
            quickBuild(character, rules, random);
        }
        if (call.has(u"armor"_s)) {
            wearOnly(character, rules, armorIds(call.value(u"armor"_s), rules));
        }
        embedHomebrew(character, rules);
        deliver(call, character);
    }

    static void show(const Invocation &call) { deliver(call, readCharacter(call.arguments.first())); }

    static void deliver(const Invocation &call, const Character &character)
    {
        if (const auto pdf = call.outputOption(u"pdf"_s)) {
            pdf->write(renderPdf(characterReport({character})));
        }
        if (const auto out = call.outputOption(u"out"_s)) {
            out->write(characterBytes(character, out->shownPath()));
        }
        const Sheet sheet = deriveSheet(character, rulesFor(character));
        for (const UnknownReference &reference : sheet.unknownReferences) {
            call.err << reference.message() << '\n';
        }
        if (call.json) {
            call.printJson(sheetToJson(character, sheet));
            return;
        }
        call.out << SheetText::of(character, sheet).trimmed() << '\n';
        QStringList open;
        std::ranges::transform(sheet.openChoices(), std::back_inserter(open), &Choice::title);
        if (!open.isEmpty()) {
            call.out << tr("Still to choose: %1").arg(open.join(", "_L1)) << '\n';
        }
    }
};

} // namespace

std::vector<Command> commands()
{
    return CharacterCommands::all();
}

} // namespace gamenight::character
