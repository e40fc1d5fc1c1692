#pragma once

#include "common/view/data_table.h"

#include <functional>

class QLineEdit;

namespace gamenight::bowling {

/// A table to type through without the mouse. Enter takes the entry and goes to the next cell that wants one; an entry
/// that the model refuses stays open to be mended. Delete clears a cell.
class EntryGrid : public DataTable
{
    Q_OBJECT

public:
    /// True for an editable cell that Enter should pass over.
    static constexpr int skipRole = Qt::UserRole;
    /// True for a cell that Enter stops on only when coming from another such, so that new entries replace nothing.
    static constexpr int filledRole = Qt::UserRole + 1;
    /// True for a cell that takes figures alone, where the top row of any keyboard means its digits.
    static constexpr int figureRole = Qt::UserRole + 2;

    explicit EntryGrid(QWidget *parent = nullptr);

    /// Lets the owner fit out each editor, with a completer for instance.
    void setEditorSetUp(std::function<void(QLineEdit &, const QModelIndex &)> setUp);
    /// Whether Enter goes down the columns rather than along the rows.
    void setDownwards(bool downwards) { m_downwards = downwards; }

    /// The cells that Enter stops on, in its order.
    [[nodiscard]] QModelIndexList stops() const;
    void goToNextStop(bool correcting = false);
    /// Takes what is being typed, if anything. False if the model refused it.
    bool takeEntry();

    /// Does nothing: keys typed on a cell that takes none must not lead to one that does.
    void keyboardSearch(const QString &) override {}

signals:
    /// Enter was pressed on the last stop.
    void finished();
    /// A digit was typed on a cell that takes none. It goes to the current cell, if that has changed to one that does.
    void strayDigit();
    /// The space bar was pressed, outside an editor.
    void ticked();
    /// Its cells, or the room for them, have changed.
    void resized();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    /// Its owner knows what will be typed, and so gives the sizes.
    void fit() override { emit resized(); }

private:
    class Delegate;

    [[nodiscard]] std::pair<int, int> orderOf(const QModelIndex &index) const;

    std::function<void(QLineEdit &, const QModelIndex &)> m_setUpEditor;
    bool m_downwards = false;
    bool m_refused = false;
};

} // namespace gamenight::bowling
