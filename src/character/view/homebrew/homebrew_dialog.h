#pragma once

#include "character/store/homebrew_library.h"
#include "ui_character_homebrew.h"

namespace gamenight::character {

class CharacterDocument;

/// The user's own backgrounds, species, subclasses, feats, spells, attacks and items, and their files.
class HomebrewDialog : public QDialog
{
    Q_OBJECT

public:
    HomebrewDialog(CharacterDocument &document, QWidget *parent);

private:
    [[nodiscard]] std::optional<HomebrewEntry> current() const;
    /// Runs the work on the current entry, and shows what it throws.
    void onClick(QPushButton *button, const std::function<void(const HomebrewEntry &)> &work);
    void showEntries();
    void enableButtons();
    void edit(const HomebrewEntry &entry);
    void give(const HomebrewEntry &entry);
    void remove(const HomebrewEntry &entry);
    void importFile();
    void exportFile(const HomebrewEntry &entry);

    Ui::HomebrewDialog m_ui;
    CharacterDocument &m_document;
};

} // namespace gamenight::character
