#pragma once

#include "common/report/paged_output.h"
#include "common/report/table_layout.h"

namespace gamenight {

/// The one way to page a report's tables: down the page under a masthead, and on to the next when it is full.
class TablePages
{
public:
    /// Paints the masthead on the page that is open. Further pages repeat it, smaller.
    TablePages(Pages &pages, QString title, QString subtitle, const TableStyle &style = {});

    /// A short table moves whole to the next page; a long one starts where it is, and repeats its heading. One too wide
    /// for the page is made smaller, and one without rows is left out.
    void addTable(const Table &table);
    /// Tables to fill in by hand, kept on one page if they can be.
    void addForms(const QList<Table> &forms);
    /// Made as much smaller as it must be to end on this page with the notes below it, or a little larger if it can be.
    void addTableOnThisPage(const Table &table, const QStringList &notes = {});
    /// Small print.
    void addNotes(const QStringList &notes);
    /// One line that stands out. An empty one takes no room.
    void addHeadline(const QString &text);
    /// A titled frame with ruled lines to write on.
    void addBox(const QString &title);
    /// Starts a part of the report, with a subtitle of its own.
    void newPage(const QString &subtitle);

private:
    [[nodiscard]] qreal width() const { return m_pages.size().width(); }
    [[nodiscard]] QStringList noteLines(const QStringList &notes) const;
    void paintMasthead(int points);
    /// True if that took a new page.
    bool makeRoom(qreal height);
    void addLayout(const TableLayout &layout, qreal scale);
    /// The layout at the largest scale, up to the one given, at which it fits the page's width and this height.
    [[nodiscard]] std::pair<TableLayout, qreal> fitted(const Table &table, const TableStyle &style, qreal height,
                                                       qreal scale = 1) const;

    Pages &m_pages;
    QString m_title;
    QString m_subtitle;
    TableStyle m_style;
    qreal m_top = 0;
    /// Where the page's masthead ends.
    qreal m_firstTop = 0;
};

} // namespace gamenight
