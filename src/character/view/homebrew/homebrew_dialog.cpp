#include "character/view/homebrew/homebrew_dialog.h"

#include "character/store/give_homebrew.h"
#include "character/store/homebrew_draft.h"
#include "character/view/character_document.h"
#include "character/view/homebrew/homebrew_entry_dialog.h"
#include "common/model/files.h"
#include "common/model/strings.h"
#include "common/view/dialogs.h"

#include <QDesktopServices>
#include <QMenu>
#include <QUrl>

namespace gamenight::character {

HomebrewDialog::HomebrewDialog(CharacterDocument &document, QWidget *parent)
    : QDialog(parent)
    , m_document(document)
{
    m_ui.setupUi(this);
    m_ui.entries->setEmptyText(tr("Nothing here yet. Click New to add a background, a species, a subclass, a feat, a "
                                  "spell, an attack or an item."));
    auto *kinds = new QMenu(this);
    for (const HomebrewKind kind : allHomebrewKinds) {
        kinds->addAction(HomebrewEntryDialog::kindName(kind) + u'…', this,
                         [this, kind] { edit(homebrewDraft(kind, m_document.character(), m_document.rules())); });
    }
    m_ui.add->setMenu(kinds);
    // Files may have been edited or added since the tab was opened.
    document.editLibrary(&HomebrewLibrary::reload);
    showEntries();

    connect(&document, &CharacterDocument::changed, this, &HomebrewDialog::showEntries);
    connect(m_ui.entries, &QListWidget::currentRowChanged, this, &HomebrewDialog::enableButtons);
    connect(m_ui.entries, &QListWidget::doubleClicked, m_ui.edit, &QPushButton::click);
    onClick(m_ui.edit, [this](const HomebrewEntry &entry) { edit(entry); });
    onClick(m_ui.give, [this](const HomebrewEntry &entry) { give(entry); });
    onClick(m_ui.remove, [this](const HomebrewEntry &entry) { remove(entry); });
    onClick(m_ui.exportFile, [this](const HomebrewEntry &entry) { exportFile(entry); });
    connect(m_ui.importFile, &QPushButton::clicked, this, [this] { attempt(this, [this] { importFile(); }); });
    connect(m_ui.folder, &QPushButton::clicked, this, [this] {
        const QString &folder = m_document.library().folder();
        if (!QDir().mkpath(folder) || !QDesktopServices::openUrl(QUrl::fromLocalFile(folder))) {
            showError(this, tr("The folder %1 could not be shown.").arg(QDir::toNativeSeparators(folder)));
        }
    });
}

std::optional<HomebrewEntry> HomebrewDialog::current() const
{
    const QList<HomebrewEntry> &entries = m_document.library().entries();
    const int row = m_ui.entries->currentRow();
    return row >= 0 && row < entries.size() ? std::optional(entries.at(row)) : std::nullopt;
}

void HomebrewDialog::onClick(QPushButton *button, const std::function<void(const HomebrewEntry &)> &work)
{
    connect(button, &QPushButton::clicked, this, [this, work] {
        if (const std::optional<HomebrewEntry> entry = current()) {
            attempt(this, [&] { work(*entry); });
        }
    });
}

void HomebrewDialog::showEntries()
{
    QList<SummaryList::Row> rows;
    for (const HomebrewEntry &entry : m_document.library().entries()) {
        rows.append({.title = entry.name(),
                     .note = HomebrewEntryDialog::kindName(entry.kind),
                     .summary = entry.json.value("summary"_L1).toString()});
    }
    for (const QString &problem : m_document.library().problems()) {
        rows.append({.title = tr("A file could not be read"), .highlight = problem, .warning = true});
    }
    m_ui.entries->setRows(rows);
    enableButtons();
}

void HomebrewDialog::enableButtons()
{
    for (QPushButton *button : {m_ui.edit, m_ui.give, m_ui.remove, m_ui.exportFile}) {
        button->setEnabled(current().has_value());
    }
}

void HomebrewDialog::edit(const HomebrewEntry &entry)
{
    HomebrewEntryDialog dialog(m_document, entry, this);
    if (dialog.exec() == QDialog::Accepted) {
        const QList<HomebrewEntry> &entries = m_document.library().entries();
        const auto saved = std::ranges::find(entries, dialog.savedId(), &HomebrewEntry::id);
        m_ui.entries->setCurrentRow(static_cast<int>(saved - entries.begin()));
    }
}

void HomebrewDialog::give(const HomebrewEntry &entry)
{
    Character character = m_document.character();
    giveHomebrew(character, m_document.rules(), entry);
    m_document.edit(tr("Add homebrew"), [&character](Character &edited) { edited = character; });
    accept();
}

void HomebrewDialog::remove(const HomebrewEntry &entry)
{
    if (confirm(this,
                tr("Delete “%1” from your homebrew? Characters that use it keep their own copy.").arg(entry.name()),
                tr("Delete"))) {
        m_document.editLibrary([&entry](HomebrewLibrary &library) { library.remove(entry); });
    }
}

void HomebrewDialog::importFile()
{
    const QString path = askFileToOpen(this, tr("Import homebrew"), tr("Homebrew files (*.json)"));
    if (!path.isEmpty()) {
        m_document.editLibrary([&path](HomebrewLibrary &library) { library.importFile(path); });
    }
}

void HomebrewDialog::exportFile(const HomebrewEntry &entry)
{
    const auto file = askFileToSave(this, tr("Save a copy"), entry.fileName, tr("Homebrew files (*.json)"));
    if (file) {
        m_document.library().exportFile(entry, *file);
    }
}

} // namespace gamenight::character
