#pragma once

#include <QTableView>

class QMimeData;
class QSortFilterProxyModel;

namespace gamenight {

class TableHeader;

/// What a model may tell a DataTable of a cell, beyond Qt's own roles.
enum TableRole {
    /// What the cell sorts by, if not its text: a number or a date. One that sorts by a number is a number.
    SortKeyRole = Qt::UserRole + 100,
    /// A Tone, as an int.
    ToneRole,
    /// The stable id of the row's thing.
    RowIdRole,
    /// A second line, smaller, under the cell's text.
    DetailRole,
};

/// The table behind every list. Numbers stand to the right, a click on a heading or Ctrl+Up and Ctrl+Down sort, and
/// Ctrl+C copies cells that a spreadsheet takes as they are. It draws itself as a card, unless it has no frame.
class DataTable : public QTableView
{
    Q_OBJECT

public:
    explicit DataTable(QWidget *parent = nullptr);

    /// The table sorts this model. One that sorts itself, or must not be sorted, goes to setModel().
    void setSourceModel(QAbstractItemModel *source);
    void setModel(QAbstractItemModel *model) override;
    /// An index of the table, as the source model knows it.
    [[nodiscard]] QModelIndex sourceIndex(const QModelIndex &index) const;
    [[nodiscard]] QVariant currentId() const;
    void selectId(const QVariant &id);

    /// Columns fit their contents, and this one, the first of text unless told, takes or gives up what remains.
    void setWideColumn(int column);
    void setEmptyText(const QString &text);
    /// Rows grow, up to so many lines of text, where there is room below the last.
    void setTallestRow(qreal lines);
    /// For sentences: the wide column wraps, and each row is as tall as its text.
    void setWrapsText();

    /// Asks for the height of its rows.
    [[nodiscard]] QSize sizeHint() const override;
    /// The selected cells. Where none is, or only one can be, all of the table with its headings.
    [[nodiscard]] std::unique_ptr<QMimeData> copiedCells() const;

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void changeEvent(QEvent *event) override;
    /// Gives the columns and rows their sizes.
    virtual void fit();

private:
    void measureSoon();
    void measure();
    [[nodiscard]] int lowestRow() const;
    [[nodiscard]] int wideColumn() const;

    TableHeader *m_header;
    QSortFilterProxyModel *m_sorter = nullptr;
    QList<QMetaObject::Connection> m_modelConnections;
    /// What each column needs. Empty until it is measured again.
    QList<int> m_widths;
    int m_wideColumn = -1;
    qreal m_tallestRow = 2.4;
    QString m_emptyText;
};

} // namespace gamenight
