#pragma once

#include <QWidget>

class QAction;
class QMenu;
class QUndoStack;

namespace gamenight {

/// What the main window knows of a tab. A tab is built when first shown, and built anew when the language changes.
/// Its actions and menus are in the menu bar, with their shortcuts live, only while it is the current tab.
/// The window keeps Ctrl+1 to Ctrl+3, Ctrl+Q, F1, F11 and the undo and redo keys for itself.
class Tab : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Placed in the File menu, above Quit. Separators are actions too.
    [[nodiscard]] virtual QList<QAction *> fileActions() const { return {}; }
    /// Placed in the Edit menu, below Undo and Redo.
    [[nodiscard]] virtual QList<QAction *> editActions() const { return {}; }
    /// Placed in the View menu, above the window's own.
    [[nodiscard]] virtual QList<QAction *> viewActions() const { return {}; }
    /// Placed between View and Help.
    [[nodiscard]] virtual QList<QMenu *> menus() const { return {}; }
    /// What Undo and Redo act on, if anything.
    [[nodiscard]] virtual QUndoStack *undoStack() const { return nullptr; }
    /// The page of docs/guide that F1 opens, by its name.
    [[nodiscard]] virtual QString guidePage() const = 0;

    /// Puts the focus where the keys belong. Called when the tab is shown, or its title is clicked again.
    virtual void takeFocus() = 0;
    /// Called before the tab is destroyed. One that holds work it could not store asks the user here.
    [[nodiscard]] virtual bool canClose() { return true; }
    /// Opens a file that was dropped on the window or double-clicked. Throws Error, or shows it.
    virtual void openFile(const QString & /*path*/) {}
    /// What is open, if the tab does not store that itself, for the tab that replaces it in another language.
    [[nodiscard]] virtual QString bookmark() const { return {}; }
    virtual void returnTo(const QString & /*bookmark*/) {}

signals:
    /// undoStack(), or one of the lists of actions, now gives something else.
    void actionsChanged();
    /// A passing note, as plain text, which the window shows as a toast.
    void statusMessage(const QString &text);
};

} // namespace gamenight
