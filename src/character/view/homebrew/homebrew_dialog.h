#pragma once

#include "character/store/homebrew_library.h"

#include <QDialog>

namespace gamenight {
class EmptyState;
}

namespace gamenight::character {

class CharacterDocument;
class SummaryList;

/// The user's own entries of every kind, and their files.
class HomebrewDialog : public QDialog
{
    Q_OBJECT

public:
    HomebrewDialog(CharacterDocument &document, QWidget *parent);

private:
    using EntryWork = std::function<void(const HomebrewEntry &)>;

    [[nodiscard]] std::optional<HomebrewEntry> current() const;
    /// Runs the work on the current entry, and shows what it throws.
    void onCurrent(const EntryWork &work);
    [[nodiscard]] QLayout *layOutButtons();
    [[nodiscard]] QPushButton *makeFilesButton();
    void showEntries();
    void enableButtons();
    void edit(const HomebrewEntry &entry);
    void give(const HomebrewEntry &entry);
    void remove(const HomebrewEntry &entry);
    void importFile();
    void exportFile(const HomebrewEntry &entry);
    void exportAll();

    CharacterDocument &m_document;
    SummaryList *m_entries;
    EmptyState *m_nothing;
    /// Those that act on the current entry.
    QList<QPushButton *> m_entryButtons;
    QAction *m_export = nullptr;
};

} // namespace gamenight::character
