#pragma once

#include "character/model/character.h"

#include <QMap>

namespace gamenight::character {

/// Characters by their id.
using Characters = QMap<QString, Character>;

/// A folder that holds a file for each character. A file that cannot be read is reported and never touched, and one
/// that another window has changed is never replaced unseen.
class Roster
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::Roster)

public:
    static constexpr QLatin1StringView usualFolder{"characters"};
    static constexpr QLatin1StringView binFolder{"characters/bin"};

    /// Reads this folder of the data folder, which need not exist. Files of an older version are backed up and
    /// upgraded.
    explicit Roster(QString dataDir, const QString &folder = usualFolder);

    /// Whether a character has become more than a passing roll: it has a name or a class.
    [[nodiscard]] static bool isWorthKeeping(const Character &character);
    /// One that no character has.
    [[nodiscard]] static QString newId();
    /// The same character, under an id and a name that tell it from the original.
    [[nodiscard]] static Character copyOf(Character character);

    /// What is known to be on the disk.
    [[nodiscard]] const Characters &characters() const { return m_stored; }
    /// A message for each file that was refused.
    [[nodiscard]] const QStringList &problems() const { return m_problems; }

    /// Writes and removes the files that differ. After trying them all, throws the first failure's Error; the next
    /// call tries again what failed. A file that has changed since it was read is a failure, until merge() is called.
    void store(const Characters &characters);
    /// The same, but removes none.
    void write(const Characters &characters);

    struct Merge
    {
        Characters characters;
        /// For each character that both sides changed, the id of the copy that holds this side's version.
        QMap<QString, QString> copies;
    };

    /// Reads the folder again, and adds to what it holds those changes of `own` that are not stored yet.
    [[nodiscard]] Merge merge(const Characters &own);

private:
    struct File
    {
        QString name;
        /// As last seen. A file's date is too coarse to tell a change by.
        QByteArray contents;
        int version = 0;
    };

    void read();
    void readOne(const QString &fileName);
    void upgrade(const QString &id);
    [[nodiscard]] QString pathOf(const QString &id) const;
    void checkUnchanged(const QString &id) const;
    void writeOne(const QString &id, const Character &character);
    void remove(const QString &id);

    QString m_dataDir;
    QString m_folder;
    Characters m_stored;
    /// By id. That of a removed character stays, so that Undo puts it back under the same name.
    QMap<QString, File> m_files;
    QStringList m_problems;
};

} // namespace gamenight::character
