#pragma once

#include "common/report/paged_output.h"

#include <QBuffer>
#include <QPaintEngine>
#include <QPdfWriter>
#include <QTest>

namespace gamenight::test {

/// Paper that keeps the texts painted on it.
class TextPaper : public QPdfWriter
{
public:
    class Engine : public QPaintEngine
    {
    public:
        Engine()
            : QPaintEngine(AllFeatures)
        {
        }

        bool begin(QPaintDevice *) override { return true; }
        bool end() override { return true; }
        void updateState(const QPaintEngineState &) override {}
        void drawPixmap(const QRectF &, const QPixmap &, const QRectF &) override {}
        void drawPath(const QPainterPath &) override {}
        void drawRects(const QRect *, int) override {}
        void drawRects(const QRectF *, int) override {}
        [[nodiscard]] Type type() const override { return User; }

        void drawTextItem(const QPointF &position, const QTextItem &item) override
        {
            pages.last() += item.text().remove(u' ');
            const QPointF corner = painter()->transform().map(position + QPointF(item.width(), 0));
            furthest = {qMax(furthest.x(), corner.x()), qMax(furthest.y(), corner.y())};
        }

        QStringList pages{QString()};
        QPointF furthest;
    };

    TextPaper(QBuffer &buffer, Engine &engine)
        : QPdfWriter(&buffer)
        , m_engine(engine)
    {
    }

    bool newPage() override
    {
        m_engine.pages.append(QString());
        return true;
    }
    [[nodiscard]] QPaintEngine *paintEngine() const override { return &m_engine; }

private:
    Engine &m_engine;
};

/// The text of each A4 page, without its spaces, so that it is the same however it wraps. The test fails if any of it
/// runs off the page.
inline QStringList printedPages(const Report &report)
{
    QBuffer buffer;
    TextPaper::Engine engine;
    TextPaper paper(buffer, engine);
    paper.setPageLayout(pageLayout(report, QPageSize::A4));
    Pages pages(paper);
    report.paint(pages);
    const int point = paper.logicalDpiX() / 72;
    if (engine.furthest.x() > paper.width() + point || engine.furthest.y() > paper.height() + point) {
        QTest::qFail("A text runs off the page", __FILE__, __LINE__);
    }
    return engine.pages;
}

} // namespace gamenight::test
