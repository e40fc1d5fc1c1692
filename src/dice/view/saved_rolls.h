#pragma once

#include "dice/store/tray_store.h"

#include <QWidget>

namespace gamenight::dice {
namespace Ui {
class SavedRolls;
}

/// The history or the favourites, in one list under two titles.
class SavedRolls : public QWidget
{
    Q_OBJECT

public:
    explicit SavedRolls(QWidget *parent = nullptr);
    ~SavedRolls() override;

    void open(const QString &path);
    void remember(const PastRoll &past);
    /// Adds it if need be, and offers its name for editing.
    void addFavourite(const NamedRoll &roll);
    [[nodiscard]] bool isFavourite(const NamedRoll &roll) const { return m_store.favouriteLike(roll).has_value(); }

signals:
    void changed();
    void chosen(const gamenight::dice::NamedRoll &roll);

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
    TrayStore m_store;
    Page m_page = History;
};

} // namespace gamenight::dice
