#include "bowling/view/sheet/line_editor.h"

#include "bowling/view/club/bowler_names.h"
#include "bowling/view/club/club_document.h"
#include "bowling/view/sheet/cell_editor.h"
#include "bowling/view/sheet/scoresheet.h"
#include "bowling/view/sheet/sheet_document.h"
#include "common/model/strings.h"
#include "common/view/search_completer.h"

#include <QCompleter>
#include <QMenu>
#include <QRegularExpressionValidator>
#include <QSortFilterProxyModel>

#include <algorithm>

namespace gamenight::bowling {

namespace {

constexpr int longestTypedName = 500;

/// Lines can move or go while an editor or a menu is open, so those remember a line by its id.
std::optional<int> lineWithId(const Sheet &sheet, qint64 id)
{
    const auto found = std::ranges::find(sheet.lines, id, &SheetLine::id);
    return found == sheet.lines.end() ? std::nullopt : std::optional(static_cast<int>(found - sheet.lines.begin()));
}

/// The club's names, less those on the sheet's other lines.
class FreeNames : public QSortFilterProxyModel
{
public:
    FreeNames(QAbstractItemModel *names, Sheet sheet, int line, QObject *parent)
        : QSortFilterProxyModel(parent)
        , m_sheet(std::move(sheet))
        , m_line(line)
    {
        setSourceModel(names);
    }

protected:
    [[nodiscard]] bool filterAcceptsRow(int row, const QModelIndex &) const override
    {
        return !m_sheet.hasElsewhere(sourceModel()->index(row, 0).data().toString(), m_line);
    }

private:
    Sheet m_sheet;
    int m_line;
};

} // namespace

LineEditor::LineEditor(SheetDocument &document, Scoresheet &sheet)
    : QObject(&sheet)
    , m_document(document)
    , m_sheet(sheet)
{
    connect(&sheet, &Scoresheet::nameClicked, this, &LineEditor::editName);
    connect(&sheet, &Scoresheet::menuRequested, this, &LineEditor::showMenu);
    connect(&sheet, &Scoresheet::totalClicked, this, [this](int line) {
        // A stray click must not put a total in place of balls.
        if (m_document.sheet().line(line).game.isEmpty()) {
            editTotal(line);
        }
    });
}

void LineEditor::editName(int line)
{
    if (!m_document.sheet().canChangeLineUp()) {
        m_document.select({line, m_document.sheet().line(line).game.nextPosition().value_or(BallPosition{})});
        return;
    }
    CellEditor *editor = openEditor(line, m_document.sheet().line(line).name,
                                    [this](int edited, const QString &name) { m_document.setName(edited, name); });
    editor->setObjectName(u"nameEditor"_s);
    editor->setAccessibleName(tr("Bowler’s name"));
    editor->setPlaceholderText(tr("Name"));
    editor->setMaxLength(std::max(longestTypedName, static_cast<int>(editor->text().size())));
    editor->selectAll();
    QAbstractItemModel *names = nameCompleter(m_document.club(), editor)->model();
    editor->setCompleter(searchCompleter(new FreeNames(names, m_document.sheet(), line, editor), editor));
    connect(editor->completer(), qOverload<const QString &>(&QCompleter::activated), editor,
            [editor](const QString &name) {
                editor->setText(name);
                editor->finish(true);
            });
    editor->openOver([this, line] {
        const SheetLayout layout = m_sheet.sheetLayout();
        return layout.nameCell(layout.row(std::min(line, m_document.sheet().lineCount() - 1)));
    });
}

void LineEditor::editTotal(int line)
{
    if (!m_document.sheet().canSetTotal(line)) {
        return;
    }
    const auto total = m_document.sheet().line(line).total;
    CellEditor *editor =
        openEditor(line, total ? QString::number(*total) : QString(), [this](int edited, const QString &text) {
            m_document.setTotal(edited, text.isEmpty() ? std::nullopt : std::optional(text.toInt()));
        });
    editor->setObjectName(u"totalEditor"_s);
    editor->setAccessibleName(tr("Total of the game"));
    editor->setPlaceholderText(tr("Total"));
    editor->setAlignment(Qt::AlignCenter);
    editor->setInputMethodHints(Qt::ImhDigitsOnly);
    editor->setValidator(new QRegularExpressionValidator(QRegularExpression(u"[0-9]{0,3}"_s), editor));
    editor->openOver([this, line] {
        const SheetLayout layout = m_sheet.sheetLayout();
        return layout.totalCell(layout.row(std::min(line, m_document.sheet().lineCount() - 1)));
    });
}

void LineEditor::showMenu(int line, const QPoint &globalPosition)
{
    auto *menu = new QMenu(&m_sheet);
    menu->setObjectName(u"lineMenu"_s);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto add = [&](const QString &text, bool enabled, const std::function<void(int)> &act) {
        menu->addAction(text, this,
                        [this, act, id = m_document.sheet().line(line).id] {
                            if (const auto chosen = lineWithId(m_document.sheet(), id)) {
                                act(*chosen);
                            }
                        })
            ->setEnabled(enabled);
    };
    const Sheet &sheet = m_document.sheet();
    add(tr("Change the &name"), sheet.canChangeLineUp(), [this](int chosen) { editName(chosen); });
    add(tr("Enter only a &total"), sheet.canSetTotal(line), [this](int chosen) { editTotal(chosen); });
    menu->addSeparator();
    add(tr("Move &up"), sheet.canMoveLine(line, -1), [this](int chosen) { m_document.moveLine(chosen, -1); });
    add(tr("Move &down"), sheet.canMoveLine(line, 1), [this](int chosen) { m_document.moveLine(chosen, 1); });
    add(tr("&Remove from the sheet"), sheet.canRemoveLine(), [this](int chosen) { m_document.removeLine(chosen); });
    menu->popup(globalPosition);
}

bool LineEditor::isEditing() const
{
    return m_editor && m_editor->isVisible();
}

void LineEditor::commit()
{
    if (m_editor) {
        m_editor->finish(true);
    }
}

CellEditor *LineEditor::openEditor(int line, const QString &text,
                                   const std::function<void(int, const QString &)> &apply)
{
    const qint64 id = m_document.sheet().line(line).id;
    commit();
    m_editor = new CellEditor(text, &m_sheet);
    connect(m_editor, &CellEditor::entered, this, [this, id, apply](const QString &entered) {
        if (const auto edited = lineWithId(m_document.sheet(), id)) {
            apply(*edited, entered);
        }
    });
    return m_editor;
}

} // namespace gamenight::bowling
