#pragma once

#include "character/model/character.h"

#include <QMap>

namespace gamenight::character {

/// Characters by the name of their file.
using Characters = QMap<QString, Character>;

/// The folder that holds a file for each character. A file that cannot be read is reported and never touched, and one
/// that another window has changed is never replaced unseen.
class Roster
{
    Q_DECLARE_TR_FUNCTIONS(gamenight::character::Roster)

public:
    /// Reads the folder, which need not exist.
    explicit Roster(QString folder);

    /// Whether a character has become more than a passing roll: it has a name or a class.
    [[nodiscard]] static bool isWorthKeeping(const Character &character);
    /// A file name that no character has.
    [[nodiscard]] static QString newId();
    /// The same character, under a name that tells it from the original.
    [[nodiscard]] static Character copyOf(Character character);

    /// What is known to be on the disk.
    [[nodiscard]] const Characters &characters() const { return m_stored; }
    /// A message for each file that was refused.
    [[nodiscard]] const QStringList &problems() const { return m_problems; }

    /// Writes and removes the files that differ. After trying them all, throws the first failure's Error; the next
    /// call tries again what failed. A file that has changed since it was read is a failure, until merge() is called.
    void store(const Characters &characters);

    struct Merge
    {
        Characters characters;
        /// For each character that both sides changed, the id of the copy that holds this side's version.
        QMap<QString, QString> copies;
    };

    /// Reads the folder again, and adds to what it holds those changes of `own` that are not stored yet.
    [[nodiscard]] Merge merge(const Characters &own);

private:
    void read();
    [[nodiscard]] QString pathOf(const QString &id) const;
    void checkUnchanged(const QString &id) const;
    void write(const QString &id, const Character &character);
    void remove(const QString &id);

    QString m_folder;
    Characters m_stored;
    /// The files of m_stored, as they were last seen. Their dates are too coarse to tell a change by.
    QMap<QString, QByteArray> m_contents;
    QStringList m_problems;
};

} // namespace gamenight::character
