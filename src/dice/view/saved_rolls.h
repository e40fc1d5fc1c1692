#pragma once

#include "dice/store/tray_file.h"

#include <QWidget>

#include <functional>

namespace gamenight::dice {
namespace Ui {
class SavedRolls;
}

/// The history and the favourites, and their file.
class SavedRolls : public QWidget
{
    Q_OBJECT

public:
    explicit SavedRolls(QWidget *parent = nullptr);
    ~SavedRolls() override;

    void open(const QString &path);
    void remember(const PastRoll &past);
    /// Adds it if need be, and offers its name for editing.
    void addFavourite(NamedRoll roll);
    /// The favourite that this is. A roll without a name is any favourite with the same dice.
    [[nodiscard]] std::optional<NamedRoll> favouriteLike(const NamedRoll &roll) const;

signals:
    void changed();
    void chosen(const gamenight::dice::NamedRoll &roll);

private:
    /// Applies an edit to what the file holds now, since another window may have changed it. If the file cannot be
    /// read or written, the edit still holds in this window, and a message says that it is not kept.
    void change(const std::function<void(TrayContents &)> &edit);
    void showContents();
    void startRenaming();
    void rename(int row, const QString &name);
    void removeFavourite();
    void updateActions();

    std::unique_ptr<Ui::SavedRolls> m_ui;
    QString m_path;
    TrayContents m_contents;
    /// The last write failed, so the file is behind the window.
    bool m_unsaved = false;
};

} // namespace gamenight::dice
