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
};

/// Each heading stands on the side where its column's cells do.
class TableHeader : public QHeaderView
{
public:
    explicit TableHeader(QWidget *parent);

protected:
    void paintSection(QPainter *painter, const QRect &rect, int column) const override;
    [[nodiscard]] QSize sectionSizeFromContents(int column) const override;

private:
    [[nodiscard]] Qt::Alignment columnAlignment(int column) const;
};

struct CopiedCell
{
    QString text;
    bool isNumber = false;
};

/// As HTML, in which text is marked as text, and as lines with tabs, in which nothing can pass for a formula.
[[nodiscard]] std::unique_ptr<QMimeData> cellsForClipboard(const QList<QList<CopiedCell>> &rows);

} // namespace gamenight
