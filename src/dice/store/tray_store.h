#pragma once

#include "dice/store/tray_file.h"

#include <QCoreApplication>

#include <functional>

namespace gamenight::dice {

/// The history and the favourites. Each change is made to what the file holds now, since another window may have
/// written it. While the file cannot be read or written, changes hold here, and they reach it with the next that can.
class TrayStore
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::dice::TrayStore)

public:
    void open(const QString &path);

    [[nodiscard]] const TrayContents &contents() const { return m_contents; }
    /// Why changes are not being kept. Empty if they are.
    [[nodiscard]] const QString &problem() const { return m_problem; }
    /// The favourite that this is. A roll without a name is any favourite with the same dice.
    [[nodiscard]] std::optional<NamedRoll> favouriteLike(const NamedRoll &roll) const;

    void remember(PastRoll past);
    void clearHistory();
    /// Adds it unless it is one already, and gives its place among them. Throws Error if there are too many.
    int addFavourite(NamedRoll roll);
    /// A blank name changes nothing.
    void renameFavourite(const NamedRoll &roll, const QString &name);
    void removeFavourite(const NamedRoll &roll);

private:
    /// It may be made again later, so it holds its own copy of what it needs.
    using Edit = std::function<void(TrayContents &)>;

    void change(Edit edit);

    QString m_path;
    TrayContents m_contents;
    std::vector<Edit> m_unsaved;
    QString m_problem;
};

} // namespace gamenight::dice
