#pragma once

#include "slalom/model/course_id.h"

#include <QDialog>

#include <memory>

namespace gamenight::slalom {

namespace Ui {
class CodeDialog;
}

/// Asks for a course code, and stays open until it is a right one.
class CodeDialog : public QDialog
{
    Q_OBJECT

public:
    explicit CodeDialog(QWidget *parent);
    ~CodeDialog() override;

    [[nodiscard]] const CourseId &course() const { return m_course; }
    void accept() override;

private:
    std::unique_ptr<Ui::CodeDialog> m_ui;
    CourseId m_course;
};

} // namespace gamenight::slalom
