#pragma once

#include "character/model/rules.h"

#include "common/model/output_file.h"
#include <QCoreApplication>
#include <QMap>

namespace gamenight::character {

/// The lists of a rules file that the window shows.
enum class HomebrewKind { Background, Species, Subclass, Feat, Spell, Attack, Item, Option, Class };

/// Those that can be made from nothing in the form. An option or a class comes from a file, or is a copy.
inline constexpr std::array allHomebrewKinds{HomebrewKind::Background, HomebrewKind::Species, HomebrewKind::Subclass,
                                             HomebrewKind::Feat,       HomebrewKind::Spell,   HomebrewKind::Attack,
                                             HomebrewKind::Item};

struct HomebrewEntry
{
    HomebrewKind kind = HomebrewKind::Feat;
    /// As its file has it.
    QJsonObject json = {};
    /// Empty for one that is not stored yet.
    QString fileName = {};

    [[nodiscard]] QString id() const;
    [[nodiscard]] QString name() const;
};

/// The folder of the user's homebrew files. A broken one is reported, left alone, and stops no other.
/// What changes the folder throws an Error if it cannot, and has then changed nothing.
class HomebrewLibrary
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::HomebrewLibrary)

public:
    /// Reads the folder, which need not exist.
    explicit HomebrewLibrary(QString folder);

    void reload();

    [[nodiscard]] const QString &folder() const { return m_folder; }
    [[nodiscard]] const QList<RulePack> &packs() const { return m_packs; }
    /// By kind, then name.
    [[nodiscard]] const QList<HomebrewEntry> &entries() const { return m_entries; }
    /// A message for each file that was refused.
    [[nodiscard]] const QStringList &problems() const { return m_problems; }

    /// Gives an entry new contents, and returns its id, which never changes. A new entry gets a file of its own.
    QString save(const HomebrewEntry &entry, QJsonObject json);
    /// A file that is left with nothing goes too.
    void remove(const HomebrewEntry &entry);
    /// Copies a file into the folder, unless the same is there already. Returns what it holds.
    RulePack importFile(const QString &path);
    /// All that counts in this edition, as one pack to hand to the table.
    [[nodiscard]] QByteArray asOnePack(Edition edition) const;
    /// Copies the whole file that holds the entry.
    void exportFile(const HomebrewEntry &entry, const OutputFile &file) const;

private:
    [[nodiscard]] QString freePath(const QString &name) const;
    /// The entry's file as it is now, with the entry replaced, or without it if `json` is empty.
    [[nodiscard]] QJsonObject fileWith(const HomebrewEntry &entry, const QJsonObject &json) const;
    void write(const QString &path, const QJsonObject &file, const QString &shownName);

    QString m_folder;
    QList<QJsonObject> m_files;
    QList<RulePack> m_packs;
    QList<HomebrewEntry> m_entries;
    QStringList m_problems;
};

} // namespace gamenight::character
