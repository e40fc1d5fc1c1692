#include "character/view/homebrew/add_homebrew.h"

#include "character/model/homebrew.h"
#include "character/store/homebrew_draft.h"
#include "character/view/character_document.h"
#include "character/view/homebrew/homebrew_entry_dialog.h"
#include "common/model/error.h"
#include "common/model/json_node.h"
#include "common/model/strings.h"
#include "common/view/dialogs.h"
#include "common/view/plain_text.h"

namespace gamenight::character {

namespace {

struct AddHomebrew
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::AddHomebrew)
};

QString askEntry(CharacterDocument &document, const HomebrewEntry &draft, QWidget *parent)
{
    HomebrewEntryDialog dialog(document, draft, parent);
    return dialog.exec() == QDialog::Accepted ? dialog.savedId() : QString();
}

} // namespace

QString addOwnFor(CharacterDocument &document, const Choice &choice, QWidget *parent)
{
    const std::optional<HomebrewEntry> draft = homebrewDraftFor(choice, document.character(), document.rules());
    return draft ? askEntry(document, *draft, parent) : QString();
}

QString addOwnItem(CharacterDocument &document, const QString &name, QWidget *parent)
{
    return askEntry(document, {HomebrewKind::Item, {{u"name"_s, name}}}, parent);
}

QString askHomebrewFile(QWidget *parent)
{
    return askFileToOpen(parent, AddHomebrew::tr("Import homebrew"), AddHomebrew::tr("Homebrew files (*.json)"));
}

bool isHomebrewFile(const QString &path)
{
    try {
        const JsonNode root = JsonNode::fromFile(path, maxRulesFileBytes);
        return root["version"].value().isDouble() && !root.has("format") && !root.has("scores");
    } catch (const Error &) {
        // The reader of characters will say what is wrong.
        return false;
    }
}

QString importHomebrew(CharacterDocument &document, const QString &path)
{
    RulePack pack;
    document.editLibrary([&](HomebrewLibrary &library) { pack = library.importFile(path); });
    const QString name = shortened(pack.name.isEmpty() ? QFileInfo(path).fileName() : pack.name);
    QString report = AddHomebrew::tr("%1: %n (entry is|entries are) now in your homebrew.", nullptr,
                                     static_cast<int>(pack.entries.size() + pack.spells.size()))
                         .arg(name);
    if (pack.edition && !pack.isFor(document.character().edition())) {
        report += u' ' + AddHomebrew::tr("It is only for the %1 rules.").arg(editionId(*pack.edition));
    }
    return report;
}

QString importClass(CharacterDocument &document, QWidget *parent)
{
    const QString path = askHomebrewFile(parent);
    QString id;
    attempt(parent, [&] {
        if (path.isEmpty()) {
            return;
        }
        const QString report = importHomebrew(document, path);
        const RulePack pack = readHomebrew(path);
        const auto found =
            std::ranges::find(pack.entries, EntryKind::Class, [](const auto &entry) { return entry->kind; });
        if (found == pack.entries.end() || !pack.isFor(document.character().edition())) {
            throw Error(report + u' ' + AddHomebrew::tr("It has no class for this character."));
        }
        id = (*found)->id;
    });
    return id;
}

} // namespace gamenight::character
