#include "character/store/import/import_character.h"

#include "character/model/character_file.h"
#include "character/store/import/adoption.h"
#include "character/store/import/beyond.h"
#include "character/store/import/foundry.h"
#include "common/model/strings.h"

namespace gamenight::character {

namespace {

struct ImportText
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::ImportText)
};

/// What D&D Beyond answers for a character that is private or gone.
bool isBeyondRefusal(const JsonNode &root)
{
    return root["success"].value() == false && root.has("message");
}

ForeignCharacter readForeign(const JsonNode &root, const QLocale &locale)
{
    if (const auto character = beyond::characterIn(root)) {
        return beyond::read(*character, locale);
    }
    if (foundry::isActor(root)) {
        return foundry::read(root, locale);
    }
    if (isBeyondRefusal(root)) {
        root.fail(ImportText::tr(
            "This is a refusal from D&D Beyond, not a character. Make the character public there, and save it again."));
    }
    if (root["format"].value() == "gamenight-character"_L1) {
        root.fail(ImportText::tr("This is already a Game Night character. Open it instead."));
    }
    root.fail(ImportText::tr("This is neither a D&D Beyond character nor an actor exported from Foundry VTT."));
}

} // namespace

bool isForeignCharacter(const QString &path)
{
    const JsonNode root = JsonNode::fromFile(path, maxImportBytes);
    return beyond::characterIn(root) || foundry::isActor(root) || isBeyondRefusal(root);
}

ImportedCharacter importCharacter(const QJsonObject &json, const QString &fileName, const QLocale &locale)
{
    const JsonNode root(json, fileName);
    const ForeignCharacter foreign = readForeign(root, locale);
    int levels = 0;
    for (const ForeignClass &taken : foreign.classes) {
        levels += taken.level;
    }
    if (levels > maxLevel) {
        root.fail(ImportText::tr("Its classes add up to level %1, and the rules end at %2.").arg(levels).arg(maxLevel));
    }
    if (std::ssize(foreign.items) > Inventory::maxItems || std::ssize(foreign.spells) > Inventory::maxItems) {
        root.fail(ImportText::tr("It has more than %1 items or spells.").arg(Inventory::maxItems));
    }
    ImportedCharacter imported = adopt(foreign, fileName, locale);
    // What could not be stored and opened again is refused now.
    std::ignore = characterBytes(imported.character, fileName);
    return imported;
}

ImportedCharacter importCharacter(const QString &path, const QLocale &locale)
{
    const JsonNode root = JsonNode::fromFile(path, maxImportBytes);
    return importCharacter(root.value().toObject(), root.place(), locale);
}

} // namespace gamenight::character
