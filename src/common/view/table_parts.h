#pragma once

#include <QHeaderView>
#include <QStyledItemDelegate>

class QMimeData;

// What a DataTable is made of.
namespace gamenight {

[[nodiscard]] bool isNumberCell(const QModelIndex &index);

/// Draws a cell with its padding, tone and the rule under it. A delegate of one's own can start from it.
class CellDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    /// The wash of a selected row, the rule and the focus.
    static void paintBackground(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index);

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override;

private:
    void paintWithDetail(QPainter *painter, QStyleOptionViewItem option, const QModelIndex &index) const;
};

/// Each heading stands on the side where its column's cells do.
class TableHeader : public QHeaderView
{
public:
    explicit TableHeader(QWidget *parent);

    /// Finds each column's side again, from its first cells.
    void surveyColumns();
    /// A folded heading is on two lines, for a table that would otherwise be too wide.
    void setFolded(bool folded);
    [[nodiscard]] QSize headingSize(int column, bool folded) const;
    /// Figures end at their column's right edge, and would run into a text that started at the next one's left.
    [[nodiscard]] int indent(int column) const { return m_columns.value(column).indent; }

protected:
    void paintSection(QPainter *painter, const QRect &rect, int column) const override;
    [[nodiscard]] QSize sectionSizeFromContents(int column) const override;

private:
    struct Column
    {
        Qt::Alignment side = Qt::AlignLeft;
        int indent = 0;
    };

    [[nodiscard]] QString headingText(int column, bool folded) const;
    [[nodiscard]] Qt::Alignment columnAlignment(int column) const;

    QList<Column> m_columns;
    bool m_folded = false;
};

struct CopiedCell
{
    QString text;
    bool isNumber = false;
};

/// As HTML, in which text is marked as text, and as lines with tabs, in which nothing can pass for a formula.
[[nodiscard]] std::unique_ptr<QMimeData> cellsForClipboard(const QList<QList<CopiedCell>> &rows);

} // namespace gamenight
