#include "bowling/report/league/shared_standings.h"

#include "common/model/safe_text.h"
#include "common/model/strings.h"

#include <algorithm>

namespace gamenight::bowling {

namespace {

// On a phone held upright, a table drops its minor columns, and one of awards becomes a list.
constexpr auto webStyle = R"(
:root{color-scheme:light dark;--page:#f7f1e6;--card:#fffdf9;--shade:#f8f0e3;--ink:#231b16;--muted:#5e544b;
--accent:#8f1d18;--rule:#e3d6c2;--band:#7a1713}
@media(prefers-color-scheme:dark){:root{--page:#1b1614;--card:#28211d;--shade:#322923;--ink:#f3ebe2;--muted:#c0b2a3;
--accent:#ff9a85;--rule:#463a31;--band:#4a1210}}
*{box-sizing:border-box}
body{margin:0;background:var(--page);color:var(--ink);font:16px/1.35 Lato,system-ui,sans-serif;overflow-wrap:break-word}
header{background:var(--band);color:#fff;border-bottom:4px solid #dfa95f}
header>div,main{max-width:56rem;margin:auto;padding:.75rem}
h1{margin:.25rem 0;font-size:1.6rem}
header p{margin:.25rem 0}
section{background:var(--card);border:1px solid var(--rule);border-radius:.6rem;margin-bottom:.75rem;overflow:hidden}
h2{margin:0;padding:.6rem .75rem;font-size:1.15rem;color:var(--accent)}
summary{padding:.75rem;cursor:pointer;color:var(--accent)}
summary h2{display:inline;padding:0}
section p{margin:.5rem .75rem;font-size:.85rem;color:var(--muted)}
.scroll{overflow-x:auto}
table{width:100%;border-collapse:collapse;font-size:.95rem;font-variant-numeric:tabular-nums}
th,td{padding:.4rem;text-align:left;unicode-bidi:isolate}
tr>:first-child{padding-left:.75rem}
tr>:last-child{padding-right:.75rem}
th{font-size:.75rem;color:var(--muted);vertical-align:bottom;border-bottom:1px solid var(--rule)}
tbody:nth-of-type(even){background:var(--shade)}
.number{text-align:right}
td{vertical-align:top}
td.number,td.text:first-child{white-space:nowrap}
td.name{max-width:22rem}
.bold,.team{font-weight:bold}
.team{color:var(--accent)}
@media(max-width:34rem){.minor,.awards thead,.awards td:empty{display:none}
.awards,.awards tbody,.awards tr,.awards td{display:block}
.awards tbody{padding:.4rem 0}
.awards td{padding:0 .75rem}
.awards td:first-child{font-size:.8rem;color:var(--muted)}}
)";

QString webText(const QString &text)
{
    return oneLine(text).toHtmlEscaped();
}

QString webParagraphs(const QStringList &texts)
{
    QString html;
    for (const QString &text : texts) {
        html += text.isEmpty() ? QString() : u"<p>%1</p>"_s.arg(webText(text));
    }
    return html;
}

QString webClass(const Table::Column &column)
{
    const QString content = column.content == Table::Content::Number ? u"number"_s
                            : column.content == Table::Content::Name ? u"name"_s
                                                                     : u"text"_s;
    return content + (column.bold ? " bold"_L1 : ""_L1) + (column.minor ? " minor"_L1 : ""_L1);
}

QString webCell(const Table::Cell &cell)
{
    const QString figure =
        cell.figureLength > 0 ? u"<b>%1</b> "_s.arg(webText(cell.text.left(cell.figureLength))) : QString();
    return figure + webText(cell.text.mid(cell.figureLength));
}

/// Those who share an award's place share its cell, which keeps them in order when the table becomes a list.
QList<QStringList> webRows(const Table &table, bool isAwards)
{
    QList<QStringList> rows;
    for (const QList<Table::Cell> &cells : table.rows) {
        if (rows.isEmpty() || !isAwards || !cells.first().text.isEmpty()) {
            rows.emplace_back(cells.size());
        }
        for (qsizetype column = 0; column < cells.size(); ++column) {
            QString &html = rows.last()[column];
            html += (html.isEmpty() || cells[column].text.isEmpty() ? ""_L1 : "<br>"_L1) + webCell(cells[column]);
        }
    }
    return rows;
}

QString webTable(const Table &table)
{
    const bool isAwards = std::ranges::any_of(table.rows.first(), &Table::Cell::figureLength);
    QString html = uR"(<div class="scroll" tabindex="0"><table%1><thead><tr>)"_s.arg(isAwards ? uR"( class="awards")"_s
                                                                                              : QString());
    // A team's name stands above its bowlers, which leaves them the width of a phone.
    const bool byTeam =
        table.columns[0].content == Table::Content::Name && table.columns[1].content == Table::Content::Name;
    const qsizetype first = byTeam ? 1 : 0;
    for (const Table::Column &column : table.columns.mid(first)) {
        html += uR"(<th scope="col" class="%1">%2</th>)"_s.arg(webClass(column), webText(column.title));
    }
    html += "</tr></thead>\n<tbody>"_L1;
    const QList<QStringList> rows = webRows(table, isAwards);
    for (qsizetype row = 0; row < rows.size(); ++row) {
        const QString &group = rows[row].first();
        html += row > 0 && !group.isEmpty() ? "</tbody><tbody><tr>"_L1 : "<tr>"_L1;
        if (byTeam && !group.isEmpty()) {
            html += uR"(<td class="team" colspan="%1">%2</td></tr><tr>)"_s.arg(
                QString::number(table.columns.size() - 1), group);
        }
        for (qsizetype column = first; column < table.columns.size(); ++column) {
            html += uR"(<td class="%1">%2</td>)"_s.arg(webClass(table.columns[column]), rows[row][column]);
        }
        html += "</tr>\n"_L1;
    }
    return html + "</tbody></table></div>"_L1;
}

} // namespace

QByteArray standingsWebPage(const Notice &notice, const QLocale &language)
{
    QString sections;
    for (const Notice::Section &section : notice.sections()) {
        const QString form = section.isLong
                                 ? u"<section><details><summary><h2>%1</h2></summary>%2</details>%3</section>\n"_s
                                 : u"<section><h2>%1</h2>%2%3</section>\n"_s;
        sections += form.arg(webText(section.table.title), webTable(section.table), webParagraphs(section.notes));
    }
    return uR"(<!DOCTYPE html>
<html lang="%1"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="format-detection" content="telephone=no">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>%2</title><style>%3</style></head>
<body><header><div><h1>%2</h1>%4</div></header>
<main>
%5</main></body></html>
)"_s.arg(language.bcp47Name(), webText(notice.title()), QString::fromLatin1(webStyle),
         webParagraphs({notice.subtitle(), notice.champion()}), sections)
        .toUtf8();
}

} // namespace gamenight::bowling
