#pragma once

#include <QObject>
#include <QPointer>

namespace gamenight::bowling {

class CellEditor;
class Scoresheet;
class SheetDocument;

/// What is done to a whole line of the sheet: its name and its total, typed in place, and its menu.
class LineEditor : public QObject
{
    Q_OBJECT

public:
    LineEditor(SheetDocument &document, Scoresheet &sheet);

    void editName(int line);
    void editTotal(int line);
    void showMenu(int line, const QPoint &globalPosition);
    /// Keeps what is being typed, if anything.
    void commit();
    [[nodiscard]] bool isEditing() const;

private:
    CellEditor *openEditor(int line, const QString &text, const std::function<void(int, const QString &)> &apply);

    SheetDocument &m_document;
    Scoresheet &m_sheet;
    QPointer<CellEditor> m_editor;
};

} // namespace gamenight::bowling
