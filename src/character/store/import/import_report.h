#pragma once

#include <QJsonArray>
#include <QStringList>

namespace gamenight::character {

/// What an import could not take over as it was.
class ImportReport
{
public:
    /// In the order in which they need a look.
    enum class Kind { Open, Differs, NotComputed, LeftOut, Extra, Homebrew };

    struct Section
    {
        QString heading;
        QStringList subjects;
    };

    /// The id is for scripts, and the same in every language. A name from the file needs no other text.
    void add(Kind kind, const QString &id, const QString &text = {});

    [[nodiscard]] QStringList ids(Kind kind) const;
    /// Those that are not empty.
    [[nodiscard]] QList<Section> sections() const;
    [[nodiscard]] QJsonArray toJson() const;

private:
    struct Note
    {
        Kind kind;
        QString id;
        QString text;

        bool operator==(const Note &) const = default;
    };

    QList<Note> m_notes;
};

} // namespace gamenight::character
