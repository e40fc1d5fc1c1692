#pragma once

#include "character/model/character.h"

#include <QMap>

namespace gamenight::character {

/// Characters by the name of their file.
using Characters = QMap<QString, Character>;

/// The folder that holds a file for each character. A file that cannot be read is reported and never touched.
class Roster
{
public:
    /// Reads the folder, which need not exist.
    explicit Roster(QString folder);

    /// Whether a character has become more than a passing roll: it has a name or a class.
    [[nodiscard]] static bool isWorthKeeping(const Character &character);
    /// A file name that no character has.
    [[nodiscard]] static QString newId();

    /// What is known to be on the disk.
    [[nodiscard]] const Characters &characters() const { return m_stored; }
    /// A message for each file that was refused.
    [[nodiscard]] const QStringList &problems() const { return m_problems; }

    /// Writes and removes the files that differ. After trying them all, throws the first failure's Error; the next
    /// call tries again what failed.
    void store(const Characters &characters);

private:
    void write(const QString &id, const Character &character);
    void remove(const QString &id);

    QString m_folder;
    Characters m_stored;
    QStringList m_problems;
};

} // namespace gamenight::character
