#include "character/view/homebrew/homebrew_dialog.h"

#include "character/store/give_homebrew.h"
#include "character/store/homebrew_draft.h"
#include "character/view/character_document.h"
#include "character/view/homebrew/add_homebrew.h"
#include "character/view/homebrew/homebrew_entry_dialog.h"
#include "character/view/widgets/summary_list.h"
#include "common/model/files.h"
#include "common/model/strings.h"
#include "common/view/dialog_heading.h"
#include "common/view/dialogs.h"
#include "common/view/empty_state.h"
#include "common/view/theme.h"
#include "common/view/toast.h"

#include <QDesktopServices>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QUrl>

namespace gamenight::character {

HomebrewDialog::HomebrewDialog(CharacterDocument &document, QWidget *parent)
    : QDialog(parent)
    , m_document(document)
    , m_entries(new SummaryList)
    , m_nothing(new EmptyState)
{
    setWindowTitle(tr("Homebrew"));
    resizeInLines(this, 54, 26);
    m_entries->setObjectName(u"entries"_s);
    m_entries->setAccessibleName(tr("Your homebrew"));
    m_nothing->setContent(u"book"_s, tr("Nothing of your own yet"),
                          tr("Click New, or import a class or a pack that your game master hands out."));
    auto *column = new QVBoxLayout(this);
    column->addWidget(plainTextLabel(tr("Add what your books have and the open rules lack. It is then offered with the "
                                        "other options, and travels in the file of each character that uses it."),
                                     u"muted"_s));
    column->addWidget(m_entries, 1);
    column->addWidget(m_nothing, 1);
    column->addLayout(layOutButtons());
    addHeading(*this, "book");
    // Files may have been edited or added since the tab was opened.
    document.editLibrary(&HomebrewLibrary::reload);
    showEntries();

    connect(&document, &CharacterDocument::changed, this, &HomebrewDialog::showEntries);
    connect(m_entries, &QListWidget::currentRowChanged, this, &HomebrewDialog::enableButtons);
    connect(m_entries, &QListWidget::doubleClicked, m_entryButtons.constFirst(), &QPushButton::click);
}

QLayout *HomebrewDialog::layOutButtons()
{
    auto *row = new QHBoxLayout;
    const auto addForEntry = [&](const QString &name, const QString &text, const EntryWork &work) {
        m_entryButtons.append(namedButton(name, text, "quiet"));
        row->addWidget(m_entryButtons.constLast());
        connect(m_entryButtons.constLast(), &QPushButton::clicked, this, [this, work] { onCurrent(work); });
    };
    addForEntry(u"edit"_s, tr("&Edit…"), [this](const HomebrewEntry &entry) { edit(entry); });
    addForEntry(u"give"_s, tr("&Give to this character"), [this](const HomebrewEntry &entry) { give(entry); });
    addForEntry(u"remove"_s, tr("&Delete"), [this](const HomebrewEntry &entry) { remove(entry); });
    auto *kinds = new QMenu(this);
    for (const HomebrewKind kind : allHomebrewKinds) {
        kinds->addAction(HomebrewEntryDialog::kindName(kind) + u'…', this,
                         [this, kind] { edit(homebrewDraft(kind, m_document.character(), m_document.rules())); });
    }
    QPushButton *add = namedButton(u"add"_s, tr("&New"), "primary");
    add->setMenu(kinds);
    QPushButton *leave = namedButton(u"close"_s, tr("Close"));
    connect(leave, &QPushButton::clicked, this, &QDialog::reject);
    row->addStretch();
    row->addWidget(makeFilesButton());
    row->addWidget(leave);
    row->addWidget(add);
    return row;
}

QPushButton *HomebrewDialog::makeFilesButton()
{
    auto *menu = new QMenu(this);
    menu->addAction(tr("&Import a class or a pack…"), this, [this] { attempt(this, [this] { importFile(); }); })
        ->setObjectName(u"importFile"_s);
    menu->addAction(tr("Save &all as one pack…"), this, [this] { attempt(this, [this] { exportAll(); }); })
        ->setObjectName(u"exportAll"_s);
    m_export = menu->addAction(tr("Save a &copy of this one’s file…"), this,
                               [this] { onCurrent([this](const HomebrewEntry &entry) { exportFile(entry); }); });
    menu->addAction(tr("Show the &folder"), this, [this] {
        const QString &folder = m_document.library().folder();
        if (!QDir().mkpath(folder) || !QDesktopServices::openUrl(QUrl::fromLocalFile(folder))) {
            showError(this, tr("The folder %1 could not be shown.").arg(QDir::toNativeSeparators(folder)));
        }
    });
    QPushButton *button = namedButton(u"files"_s, tr("&Import and share"));
    button->setMenu(menu);
    return button;
}

std::optional<HomebrewEntry> HomebrewDialog::current() const
{
    const QList<HomebrewEntry> &entries = m_document.library().entries();
    const int row = m_entries->currentRow();
    return row >= 0 && row < entries.size() ? std::optional(entries.at(row)) : std::nullopt;
}

void HomebrewDialog::onCurrent(const EntryWork &work)
{
    if (const std::optional<HomebrewEntry> entry = current()) {
        attempt(this, [&] { work(*entry); });
    }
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
    m_entries->setRows(rows);
    m_entries->setVisible(!rows.isEmpty());
    m_nothing->setVisible(rows.isEmpty());
    enableButtons();
}

void HomebrewDialog::enableButtons()
{
    m_export->setEnabled(current().has_value());
    for (QPushButton *button : std::as_const(m_entryButtons)) {
        button->setEnabled(current().has_value());
    }
}

void HomebrewDialog::edit(const HomebrewEntry &entry)
{
    HomebrewEntryDialog dialog(m_document, entry, this);
    if (dialog.exec() == QDialog::Accepted) {
        const QList<HomebrewEntry> &entries = m_document.library().entries();
        const auto saved = std::ranges::find(entries, dialog.savedId(), &HomebrewEntry::id);
        m_entries->setCurrentRow(static_cast<int>(saved - entries.begin()));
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
    if (const QString path = askHomebrewFile(this); !path.isEmpty()) {
        showToast(this, importHomebrew(m_document, path));
    }
}

void HomebrewDialog::exportAll()
{
    const QByteArray pack = m_document.library().asOnePack(m_document.character().edition());
    if (const auto file =
            askFileToSave(this, tr("Save a copy"), tr("Homebrew") + ".json"_L1, tr("Homebrew files (*.json)"))) {
        file->write(pack);
        showToast(this, tr("Saved as %1.").arg(file->shownPath()));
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
