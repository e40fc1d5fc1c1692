#pragma once

#include "dice/model/named_roll.h"

#include <QWidget>

namespace gamenight::dice {
namespace Ui {
class SavedRolls;
}
class TrayDocument;

/// The history or the favourites, in one list under two titles.
class SavedRolls : public QWidget
{
    Q_OBJECT

public:
    explicit SavedRolls(QWidget *parent = nullptr);
    ~SavedRolls() override;

    void setDocument(TrayDocument *document);
    /// Adds it if need be, and offers its name for editing.
    void addFavourite(const NamedRoll &roll);
    /// Hands in a name that is being typed.
    void finishRenaming();

private:
    enum Page { History, Favourites };

    /// A copy, since using it may change the list.
    [[nodiscard]] NamedRoll favouriteAt(int row) const;
    void showContents();
    void showPage();
    void choose(int row);
    void startRenaming();
    void removeFavourite();
    void updateActions();

    std::unique_ptr<Ui::SavedRolls> m_ui;
    TrayDocument *m_document = nullptr;
    Page m_page = History;
};

} // namespace gamenight::dice
