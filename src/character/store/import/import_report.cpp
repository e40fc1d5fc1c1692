#include "character/store/import/import_report.h"

#include "common/model/strings.h"

#include <QCoreApplication>
#include <QJsonObject>

#include <array>

namespace gamenight::character {

namespace {

struct NoteKindName
{
    const char *id;
    const char *heading;
};

/// In the order of ImportReport::Kind.
constexpr std::array noteKindNames{
    NoteKindName{"open", QT_TRANSLATE_NOOP("ImportReport", "The file does not say, so choose")},
    NoteKindName{"differs", QT_TRANSLATE_NOOP("ImportReport", "Proficient here, and not in the file")},
    NoteKindName{"not_computed", QT_TRANSLATE_NOOP("ImportReport", "Kept as text: apply these yourself")},
    NoteKindName{"left_out", QT_TRANSLATE_NOOP("ImportReport", "Not imported")},
    NoteKindName{"extra", QT_TRANSLATE_NOOP("ImportReport", "More than our rules give, so kept as extras")},
    NoteKindName{"homebrew", QT_TRANSLATE_NOOP("ImportReport", "Not in our rules, so now this character’s homebrew")},
};

} // namespace

void ImportReport::add(Kind kind, const QString &id, const QString &text)
{
    if (const Note note{kind, id, text.isEmpty() ? id : text}; !m_notes.contains(note)) {
        m_notes.append(note);
    }
}

QStringList ImportReport::ids(Kind kind) const
{
    QStringList found;
    for (const Note &note : m_notes) {
        if (note.kind == kind) {
            found << note.id;
        }
    }
    return found;
}

QList<ImportReport::Section> ImportReport::sections() const
{
    QList<Section> found;
    for (const NoteKindName &name : noteKindNames) {
        found.append({QCoreApplication::translate("ImportReport", name.heading), {}});
    }
    for (const Note &note : m_notes) {
        found[static_cast<int>(note.kind)].subjects << note.text;
    }
    found.removeIf([](const Section &section) { return section.subjects.isEmpty(); });
    return found;
}

QJsonArray ImportReport::toJson() const
{
    QJsonArray notes;
    for (const Note &note : m_notes) {
        const QLatin1StringView kind(noteKindNames.at(static_cast<size_t>(note.kind)).id);
        notes << QJsonObject{{"kind"_L1, kind}, {"subject"_L1, note.id}};
    }
    return notes;
}

} // namespace gamenight::character
